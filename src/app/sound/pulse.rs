//! Sound on Linux, through PulseAudio or PipeWire. This needs no C library to build or to run.

use std::io::{Cursor, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use iced::futures::executor::block_on;
use pulseaudio::{AsPlaybackSource, Client, protocol};
use socket2::SockRef;

use super::synthesis::SAMPLE_RATE;

/// An idle connection costs nothing, and the library never closes one.
pub const IDLE_TIMEOUT: Duration = Duration::MAX;

const COOKIE_BYTES: usize = 256;
/// A tenth of a second. The server's own choice is two seconds, by which a sound could be late.
const BUFFER_BYTES: u32 = SAMPLE_RATE / 10 * size_of::<f32>() as u32;

pub struct Device(Client);

impl Device {
    pub fn open() -> Option<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        // Otherwise a greeting that comes before the server asks for credentials has none, and is refused.
        SockRef::from(&socket).set_passcred(true).ok()?;
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        // The server admits its own user with any cookie, but not with one of another length.
        let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
        let client = Client::new_unix(c"Wuzi", socket, Some(cookie));
        client.ok().map(Self)
    }

    /// Returns when the sound has been played.
    pub fn play(&self, samples: Vec<f32>) -> Option<()> {
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        let mut bytes = Cursor::new(bytes);
        let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
        let parameters = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 1,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            buffer_attr: protocol::stream::BufferAttr {
                target_length: BUFFER_BYTES,
                ..Default::default()
            },
            ..Default::default()
        };
        let source = source.as_playback_source();
        let stream = self.0.create_playback_stream(parameters, source);
        block_on(block_on(stream).ok()?.play_all()).ok()
    }
}
