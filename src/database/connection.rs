//! Opens a database file, and creates its tables or checks their version.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::store::{self, FileError, FileErrorKind};

/// "Wuzi" in ASCII.
const APPLICATION_ID: i64 = 0x5775_7a69;
const VERSION: i64 = 1;
/// How long to wait for another program that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

impl From<rusqlite::Error> for FileErrorKind {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::DatabaseBusy,
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::DamagedDatabase,
            Some(ErrorCode::DiskFull) => Self::Writing(std::io::ErrorKind::StorageFull.into()),
            _ => Self::Database(error.to_string()),
        }
    }
}

pub(super) fn open(path: &Path, schema: &str) -> Result<Connection, FileError> {
    store::create_parent_dir(path)?;
    open_checked(path, schema).map_err(|kind| kind.at(path))
}

fn open_checked(path: &Path, schema: &str) -> Result<Connection, FileErrorKind> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    let number =
        |connection: &Connection, sql: &str| connection.query_row(sql, [], |row| row.get(0));
    let is_empty = |connection: &Connection| {
        number(connection, "SELECT count(*) FROM sqlite_schema").map(|count: i64| count == 0)
    };
    if is_empty(&connection)? {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another program may have been quicker.
        if is_empty(&transaction)? {
            transaction.execute_batch(schema)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        transaction.commit()?;
    }
    let owner = number(&connection, "PRAGMA application_id")?;
    match (owner, number(&connection, "PRAGMA user_version")?) {
        (APPLICATION_ID, VERSION) => Ok(connection),
        (APPLICATION_ID, version) if version > VERSION => {
            Err(FileErrorKind::NewerDatabase(version))
        }
        _ => Err(FileErrorKind::DamagedDatabase),
    }
}
