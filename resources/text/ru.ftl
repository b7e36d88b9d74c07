## Games and players

rule-freestyle = Гомоку
rule-watermelon = Арбузные шашки
color-black = Чёрные
color-white = Белые
skill-novice = Малыш
skill-beginner = Новичок
skill-intermediate = Средний
skill-expert = Эксперт
skill-unlimited = Максимум
computer = Компьютер
computer-at = Компьютер · { $skill }
default-name = Игрок { $number }
unnamed = Игрок без имени
list-separator = {", "}
rule-standard = Стандартное гомоку
rule-renju = Рэндзю
rule-caro = Каро
variant-freestyle = Свободное
variant-standard = Стандарт
variant-renju = Рэндзю
variant-caro = Каро
variant-watermelon = Арбуз
foul-overline = длинный ряд
foul-double-four = вилка 4×4
foul-double-three = вилка 3×3
opening-names = Кансэй, Кэйгэцу, Сосэй, Кагэцу, Дзангэцу, Угэцу, Кинсэй, Сёгэцу, Кюгэцу, Сингэцу, Дзуйсэй, Сангэцу, Юсэй, Тёсэй, Кёгэцу, Косэй, Суйгэцу, Рюсэй, Унгэцу, Хогэцу, Рангэцу, Гингэцу, Мёдзё, Сягэцу, Мэйгэцу, Суйсэй
skill-casual = Любитель
skill-advanced = Сильный
skill-master = Мастер

## Play

to-move = Ходят { $color }
turn-of = Ход: { $name }
placed = { $color } пошли { $point }
slid = { $color } пошли с { $from } на { $to }{ $count ->
        [0] {""}
        [one] {" "}и взяли { $count } камень
        [few] {" "}и взяли { $count } камня
       *[other] {" "}и взяли { $count } камней
    }
taken-back = Ход отменён
asks-draw = { $name } предлагает ничью
declines-draw = { $name } отклоняет ничью
hint-is = Подсказка: { $move } ({ $score })
hint-move = Подсказка: { $move }
score-win = выигрыш в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
score-loss = проигрыш в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
score-win-within = выигрыш максимум в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
score-loss-within = проигрыш максимум в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
score-draw = ничья
solving = Идёт расчёт арбузных шашек…
solving-failed = Не удалось рассчитать арбузные шашки.
best-time-is = Новое лучшее время: { $time }
asks-undo = { $name } просит вернуть ход
asks-rematch = { $name } предлагает ещё партию
declines-undo = { $name } не даёт вернуть ход
declines-rematch = { $name } отказывается от новой партии
withdraws-draw = { $name } отзывает предложение ничьей
withdraws-undo = { $name } больше не просит вернуть ход
withdraws-rematch = { $name } больше не предлагает новую партию
pass = Пас
passed = { $color } спасовали

## Results

wins = Победа: { $name }
drawn = Ничья
result = { $headline } · { $cause }
by-five = Пять в ряд
by-capture = { $loser }: осталось меньше трёх камней
by-resignation = { $loser }: сдача
by-time = { $loser }: время истекло
by-full-board = Доска заполнена
by-repetition = Позиция повторилась трижды
by-no-capture = По 50 ходов без взятий
by-agreement = По соглашению
by-absence = { $loser }: партия покинута
by-foul = { $loser }: фол
by-passes = Обе стороны спасовали
by-unknown = {""}
by-forfeit = { $loser }: не сделан допустимый ход

## Refusals

game-over = Партия окончена.
off-board = Пункта { $point } нет на доске.
occupied = В пункте { $point } уже стоит камень.
not-own-stone = В пункте { $from } нет камня той стороны, чей ход.
not-adjacent = Камень ходит на один шаг по линии, а { $point } не соседствует с { $from }.
not-your-turn = Сейчас не ваш ход.
offer-open = Сначала нужно ответить на предложение.
no-offer = Отвечать не на что: предложения нет.
nothing-to-undo = Нет хода, который можно отменить.
nothing-to-redo = Нет хода, который можно повторить.
no-computer = Компьютер в этой партии не играет.
no-draw-yet = Ничью можно предложить после первого хода.
same-names = Обоих игроков зовут «{ $name }». Дайте им разные имена.
not-over = Партия ещё не окончена.
asked-too-often = После последнего хода вы просили уже трижды.
nothing-to-claim = Потребовать победу можно, когда соперника нет уже минуту.
not-over-the-network = В сетевой партии это невозможно.
awaited = Минутку: соперник ещё не ответил.
absent = Связи нет. Партия продолжится, когда она восстановится.
no-chat = По сети никто не играет.
chat-too-long = Чат заполнен.
forbidden = Ход { $point } запрещён чёрным: получится { $foul }.
no-passing = Пасовать можно только в рэндзю, после первых трёх ходов.

## Positions

bad-point = «{ $word }» — не пункт. Напишите букву и число, например h8.
bad-slide = «{ $word }» — не пункт и не ход. Пункты идут от 0 до 20, а ход пишется как 1-12.
bad-size = Размер доски { $size } невозможен. Выберите от { $least } до { $most }.
fixed-size = У доски арбузных шашек только один размер.
two-stones = В пункт { $point } поставлены два камня.
both-have-won = Так обе стороны уже выиграли бы.
too-many-stones = { $color } имеют больше шести камней.
no-liberty = У группы в пункте { $point } нет свободного соседнего пункта, чего в партии не бывает.
bad-diagram = Позиция — это 21 знак «b», «w» и «.», пробел и «b» или «w» для очереди хода.
illegal-move = Ход { $number } ({ $word }) недопустим. { $cause }

## Files

cannot-open = Не удалось открыть { $file }. { $cause }
cannot-save = Не удалось сохранить { $file }. { $cause }
partly-read = Часть файла { $file } пропущена. { $cause }
unusable-settings = Настройки из { $file } использовать нельзя. { $cause } Файл остаётся как есть, а изменения не запоминаются, пока он не исправлен или не удалён.
settings-damaged = Файл повреждён.
settings-newer = Его записала более новая версия Wuzi.
skipped-lines = Повреждённых строк или строк из более новой версии Wuzi: { $count }. Все остальные партии учтены.
file-empty = Файл пуст.
file-truncated = Файл обрезан: он кончается посреди партии.
file-newer = Его записала более новая версия Wuzi, в формате версии { $version }. Обновите Wuzi.
file-syntax = Файл повреждён в строке { $line }, столбце { $column }.
file-field = Файл повреждён: поле «{ $field }» отсутствует или неверно.
file-too-large = Он больше { $limit } МиБ.
wzq-line = В строке { $line } должно быть -1, 0 или 1, а в последней — 0 или 1.
wzq-length = В файле .wzq 362 строки, а в этом — { $lines }. Возможно, он обрезан.
unknown-extension = Имя должно оканчиваться на .wuzi, .sgf, .psq, .lib, .wzq или .txt.
would-replace-newer = Пропадёт партия, записанная более новой версией Wuzi. Выберите другое имя.
would-replace-unread = Wuzi не может прочитать этот файл целиком, и сохранение уничтожит его содержимое. Выберите другое имя.
would-replace-file = Файл { $file } уже есть. Выберите другое имя или замените его с помощью --force.
force-replaces = { $cause } С --force он будет заменён.
unusable-study-log = Это журнал незакрытого разбора; он повреждён или записан более новой версией Wuzi. Он сохранён под этим именем.
changed-on-disk-title = Файл изменился
changed-on-disk-text = Файл { $name } изменился на диске после открытия. Сохранение заменит эти изменения.
replace-title = Заменить { $name }?
this-game = партия
resuming-study = Открывается ваш разбор…
study-resumed = Разбор такой, каким вы его оставили.
pasting = Вставка
picture-formats = PNG удобен для отправки. SVG остаётся чётким при любом размере.
io-not-found = Такого файла или папки нет.
io-denied = Нет доступа: файл или его папка только для чтения или принадлежат другому пользователю.
io-read-only = Диск доступен только для чтения.
io-full = Диск заполнен.
io-folder = Это папка.
io-not-a-folder = Часть пути не является папкой.
losses = Этот формат не хранит: { $parts }.
loss-move-order = порядок ходов
loss-players = игроков
loss-clocks = часы
loss-result = результат
saved = Сохранено: { $file }
cannot-delete = Не удалось удалить { $file }. { $cause }
file-no-games = В нём нет партий.
file-xml = XML повреждён.
file-unexpected = «{ $text }» здесь не имеет смысла.
file-leftover = Лишних байтов после конца дерева: { $count }.
file-size = Его доска — { $width }×{ $height }. В Wuzi доски квадратные, от 5×5 до 26×26.
at-line = Строка { $line }: { $cause }
move-off-board = Ход { $number } ({ $word }) вне доски.
bad-move-number = Номер хода { $number } не согласуется с предыдущими ходами.
other-game = Это партия другой игры: { $name }.
link-without-moves = В этой ссылке нет ходов, понятных Wuzi, а скачивать Wuzi ничего не станет. Сохраните партию с той страницы в файл.
cleared = Камень снят с пункта { $point }
assumed-rule = Предполагаемые правила: { $rule }
unknown-rule = Неизвестные правила «{ $name }». Взяты: { $rule }
unknown-result = Неизвестный результат «{ $text }»
read-as = Текст прочитан как { $encoding }
bad-text = Часть текста не соответствует { $encoding }
pairs-as-offsets = Числа прочитаны как смещения от центра доски { $size }×{ $size }
pairs-from-corner = Числа отсчитаны от 0 в левом верхнем углу доски { $size }×{ $size }
change-with-flag = { $notice }. Это меняет { $flag }.
change = Изменить…
encoding-title = Кодировка текста
encoding-cn = Китайская упрощённая ({ $name })
encoding-tw = Китайская традиционная ({ $name })
encoding-jp = Японская ({ $name })
encoding-kr = Корейская ({ $name })
encoding-ru = Кириллица ({ $name })
encoding-cz = Центральноевропейская ({ $name })
encoding-fr = Западная ({ $name })
result-title = Результат
result-black = Выиграли чёрные
result-white = Выиграли белые
result-draw = Ничья
line-too-long = Число ходов в варианте превышает { $limit }.
read-in-part = Часть файла { $file } пропущена. { $cause } На этом вариант обрывается.
misfit-game = Файл .{ $format } хранит только гомоку. Сохраните эту партию как .wuzi.
misfit-size = Файл .{ $format } хранит только доски { $only }×{ $only }, а эта — { $size }×{ $size }. Сохраните её как .wuzi или .sgf.
misfit-passes = В файле .{ $format } начинают чёрные и никто не пасует, а эта партия не такая. Сохраните её как .wuzi или .sgf.
loss-rule = правила
loss-size = размер доски
loss-set-up = расставленные камни (они станут ходами)
loss-variations = варианты
loss-comments = комментарии
loss-labels = метки
loss-facts = название, турнир и дату
loss-properties = прочие сведения, например разряды и контроль времени
would-replace-many = В нём { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }, и все они будут заменены этой. Выберите другое имя.

## The window

own-name = Русский
english-name = Russian
program-name = Wuzi
version = Версия { $number }
tagline = Гомоку, рэндзю и арбузные шашки — с другом или с компьютером.
licence = Свободная программа под лицензией MIT. Шрифт Fira Sans распространяется по SIL Open Font License.
no-display = Дисплей недоступен, поэтому окно открыть нельзя.
no-library = Для окна нужны { $names }. В Debian или Ubuntu: sudo apt install { $packages }
no-window = Не удалось открыть окно: { $cause }
play-without-window = Чтобы играть в терминале, выполните: wuzi-cli play
desktop-added = Wuzi добавлен в меню рабочего стола. Его файлы лежат в { $folder }.
desktop-written = Файлы для рабочего стола лежат в { $folder }.
desktop-removed = Wuzi убран из меню рабочего стола, его файлы в { $folder } удалены. Ваши партии и настройки остались.
desktop-absent = В { $folder } нет пункта меню для Wuzi.
no-desktop-menu = Это для рабочих столов Linux. В Windows и macOS используйте установщик.
no-window-program = Оконной программы { $file } нет. Установите Wuzi с возможностями по умолчанию.
no-font-title = Нужен шрифт: { $language }
no-font = В системе нет шрифта для языка { $language }, поэтому Wuzi остаётся на английском. Установите шрифт, например Noto Sans CJK (в Debian или Ubuntu — пакет fonts-noto-cjk), и перезапустите Wuzi.
cancel = Отмена
close = Закрыть
delete = Удалить
name = Имя
previous = Назад
next = Вперёд
retry = Повторить
internal-error = Внутренняя ошибка Wuzi: { $cause }
log-file = Ошибки записываются в { $file }

## Menus

menu-game = Партия
menu-move = Ход
menu-settings = Настройки
menu-language = Язык (Language)…
language = Язык
menu-appearance = Светлая или тёмная тема…
appearance = Тема
menu-board = Вид доски…
text-size = Размер текста: { $percent }%
menu-larger-text = Крупнее
menu-smaller-text = Мельче
menu-switch-player = Сменить игрока…
menu-export-history = Экспорт результатов…
export-history-title = Экспорт всех результатов
menu-skill = Уровень компьютера
menu-help = Справка
menu-new = Новая партия…
menu-open = Открыть…
menu-unfinished = Отложенные партии…
menu-save-as = Сохранить как…
menu-recent = Недавние
menu-quit = Выход
menu-offer-draw = Предложить ничью
menu-resign = Сдаться…
menu-about = О программе
not-in-menu = Wuzi ещё нет среди ваших приложений.
add-to-menu = Добавить в меню приложений
added-to-menu = Wuzi добавлена в меню приложений.
switch-coordinates = Координаты
switch-move-numbers = Номера ходов
switch-move-values = Оценка всех ходов (арбуз)
switch-confirm-moves = Ход двумя щелчками
switch-sound = Звук
appearance-system = Как в системе
appearance-light = Светлая
appearance-dark = Тёмная
board-style-kaya = Кая
board-style-walnut = Орех
board-style-celadon = Селадон
board-style-high-contrast = Высокий контраст
language-of-the-system = Язык системы
switch-forbidden-points = Отмечать фолы (рэндзю)
switch-strict-fouls = Фол — поражение (рэндзю)

## The start dialog

new-game = Новая партия
start = Начать
more = Ещё
less = Скрыть
about-freestyle = Ставьте камни по очереди. Выигрывает ряд из пяти и более.
about-watermelon = Двигайте камни на шаг, окружайте и берите чужие, пока их не останется два.
opponent = Соперник
opponent-computer = Компьютер
opponent-person = Вдвоём
skill = Уровень
second-player = Второй игрок
skill-of = { $skill } · { $number } из { $all }
with-coach = С тренером
about-coach = Тренер показывает угрозы и предупреждает о проигрывающем ходе.
who-is-black = Чёрными
who-starts = Начинает
by-lot = Жребий
toss = Цу-е-фа
board = Доска
position = Позиция
normal-start = Начальная
middle-game = Случайная середина игры
first-move = Первый ход
white-first = Первые белые
clock = Часы
off = Выкл.
on = Вкл.
minutes = { $count } мин
increment = +{ $count } с на ход
rule = Правила
about-standard = Ставьте камни по очереди. Выигрывает ряд ровно из пяти; шесть и более — нет.
about-renju = Выигрывает ряд из пяти, но чёрным запрещены длинный ряд и вилки 4×4 и 3×3.
about-caro = Выигрывает ряд ровно из пяти, если соперник не закрыл оба его конца.

## Rock-paper-scissors

toss-title = Камень, ножницы, бумага!
toss-choose = { $name }, выберите знак
toss-winner-starts = Победитель начинает.
toss-look-away = { $name }, отвернитесь! Можно выбрать и тайно: клавишей 1, 2 или 3.
toss-hidden = { $name }: выбор сделан и пока скрыт.
toss-tie = Поровну
toss-same = Вы выбрали одно и то же.
toss-again = Ещё раз
or-choose = Или выберите:
starts = Начинает { $name }
hand-rock = Камень
hand-paper = Бумага
hand-scissors = Ножницы
beats-rock = Камень тупит ножницы.
beats-paper = Бумага накрывает камень.
beats-scissors = Ножницы режут бумагу.

## At the table

thinking = думает…
wins-count = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
undo = Назад
redo = Вернуть
hint = Подсказка
draw = Ничья
resign = Сдаться
resign-title = Сдать партию?
resign-text = Поражение будет засчитано: { $name }.
draw-title = Предложить ничью?
draw-text = Если её примут, партия закончится без победителя.
accept = Принять
decline = Отклонить
play-again = Ещё партию
play-next-skill = Дальше: { $skill }
why-did-i-lose = В чём моя ошибка?
score-draws = и { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
       *[other] { $count } ничьих
    }
how-to-place = Щёлкните по пункту, чтобы поставить первый камень.
how-to-slide = Щёлкните по камню и по пункту или перетащите камень.
nothing-held = Сначала выберите свой камень.
blocked = Камню в пункте { $point } некуда идти.
enter-to-play = Enter — сделать ход
finding-a-hint = Поиск хорошего хода…
considering-draw = Компьютер обдумывает ничью…
set-aside = Прошлая партия — в меню Партия › Отложенные партии
resumed = Партия такая, какой вы её оставили
first-result-stands = Засчитывается первый результат партии.
lines = { $count ->
        [one] { $count } линия
        [few] { $count } линии
       *[other] { $count } линий
    }
clock-summary = { $minutes } мин + { $seconds } с
opponent-clock = У соперника
same-time = Столько же
opponent-clock-summary = сопернику { $minutes } мин

## Opening and saving

open = Открыть
save = Сохранить
replace = Заменить
open-title = Открыть партию
save-title = Сохранить партию
game-files = Партии
all-files = Все файлы
format-wuzi = Партия Wuzi (.wuzi)
format-wzq = Позиция 19×19 (.wzq)
file-name = Имя файла или путь
parent-folder = На папку выше
file-exists = Файл с таким именем уже есть. Заменить его?
no-games-here = В этой папке нет партий.
system-dialog = Выберите файл в системном окне.
use-own-dialog = Выбрать в окне Wuzi
file-trouble = Проблема с файлом
not-kept-title = Эту партию не удаётся сохранить
not-kept-text = Чтобы её не потерять, нажмите «Отмена» и сохраните её в другом месте.
quit-anyway = Выйти без сохранения
still-saving-title = Wuzi ещё сохраняет
still-saving-text = Диск медленный, или файл Wuzi занят другой программой. То, что ещё не записано, пропадёт.
replace-anyway = Продолжить без сохранения
unfinished-title = Отложенные партии
unfinished-empty = Их нет. Здесь хранятся партии, оставленные ради другой.
unfinished-damaged = Партия, которую нельзя прочитать
delete-game-title = Удалить эту партию?
delete-game-text = Вернуть её будет нельзя.
moves-count = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
format-sgf = Smart Game Format (.sgf)
format-psq = Партия Piskvork (.psq)
format-lib = Библиотека RenLib (.lib)
format-txt = Список ходов (.txt)

## Statistics

statistics = Статистика
back-to-the-game = К партии
players = Игроки
add-player = Добавить игрока
new-player = Новый игрок
who-is-playing = Кто играет?
name-and-color = Имя и цвет
player-is-known = Игрок { $name } уже есть.
choose-player = Выбрать
rename-merges = Игрок { $name } уже есть. Двое станут одним игроком; это можно отменить.
merge = Объединить
everybody = Все игроки
column-games = Партии
column-computer = Компьютер
most-wins = Больше всех побед
table-explained = Счёт вроде 2 : 1 — это победы и поражения игрока из строки против соперника из столбца.
same-person = «{ $from }» и «{ $into }» — один человек?
merge-into = Да, оставить «{ $into }»
two-people = Нет, разные
merged-players = Объединённые игроки
was-merged = «{ $from }» теперь входит в игрока { $into }.
undo-merge = Разделить снова
edit-player = Имя и цвет…
merge-player = Объединить…
delete-player = Удалить…
merge-title = Кто это — «{ $name }»?
merge-text = Партии и успехи игрока «{ $name }» перейдут к тому, кого вы выберете. Это можно отменить.
strike-out = Вычеркнуть
restore = Вернуть
struck-games = Вычеркнутые: не учитываются
delete-player-title = Удалить игрока { $name }?
delete-player-text = Результаты этого игрока навсегда исчезнут из статистики. У соперников их результаты останутся.
streak-won = Побед подряд
streak-lost = Поражений подряд
streak-drew = Ничьих подряд
longest-streak = Лучшая серия
chart-title = Победы минус поражения
by-opponent = Личные встречи
column-score = Очки
past-games = Сыгранные партии
verdict-won = Победа
verdict-lost = Поражение
verdict-drew = Ничья
best-times = Лучшее время
best-times-rule = Самые быстрые победы над компьютером, по времени самого победителя. Учитываются только партии с начальной позиции, без отмен, подсказок и смены уровня.
best-times-none = Обыграйте компьютер, чтобы поставить первый рекорд.

## How to play. Each line is a paragraph, or a row of a table.

how-to-play = Как играть
keyboard = Клавиатура
example-freestyle = Чёрные выиграли по диагонали.
example-watermelon = Этот ход закрывает последний выход и берёт два белых камня.
rules-freestyle =
    Игроки по очереди ставят камень на свободное пересечение. Камни не двигаются.
    Выигрывает тот, кто первым построит непрерывный ряд из пяти и более камней: по горизонтали, вертикали или диагонали. Заполненная доска — ничья.
    Четвёрку нужно закрывать сразу. Тройку с двумя свободными концами — тоже: она станет четвёркой, которую одним камнем не остановить.
    Чтобы выиграть, ищите ход, создающий две такие угрозы сразу.
example-standard = Шесть в ряд: партия продолжается.
example-renju = На крестике у чёрных вышла бы вилка 3×3.
example-caro = Оба конца закрыты: партия продолжается.
rules-standard =
    Играют как в свободное гомоку: по очереди ставят камни и строят непрерывный ряд.
    Но выигрывает только ряд ровно из пяти. Шесть и более строить можно, но они ничего не дают.
rules-renju =
    Рэндзю уравновешивает преимущество первого хода. Белые выигрывают рядом из пяти и более, чёрные — ровно из пяти.
    Чёрным запрещены длинный ряд, вилка 4×4 и вилка 3×3, если тот же ход не ставит пятёрку. Тройка считается, только если чёрные действительно могут достроить её до открытой четвёрки.
    Белые могут выиграть четвёркой, которую можно закрыть лишь фолом. Щёлкните по крестику, чтобы увидеть, почему он там.
    После трёх ходов любая сторона может пасовать. Два паса подряд — ничья.
rules-caro =
    Каро — вьетнамское гомоку. Камни ставят по очереди; выигрывает ряд ровно из пяти.
    Но пятёрка с камнями соперника на обоих концах не выигрывает. Край доски ничего не закрывает.
    Поэтому четвёрку, закрытую с одного конца, можно остановить и через пункт от другого конца.
rules-watermelon =
    У каждой стороны шесть камней. По очереди двигайте свой камень по линии на соседний свободный пункт.
    Камни одного цвета, соединённые линиями, образуют группу. Если после вашего хода у группы соперника не осталось свободных соседних пунктов, она снимается целиком. Одним ходом можно взять несколько групп.
    Сторона, у которой меньше трёх камней, проиграла.
    Ничья бывает по соглашению, при троекратном повторении позиции или после 50 ходов каждой стороны без взятий.
keys =
    Стрелки, затем Enter | Выбрать пункт на доске и пойти туда
    h8 или 1-12, затем Enter | Ввести ход с клавиатуры
    Tab и Shift+Tab | Перейти к следующей кнопке или полю
    Влево и вправо | Изменить выбранное клавишей Tab
    Enter | Подтвердить окно, а после партии — сыграть ещё
    Escape | Закрыть окно или вернуть камень на место
    F10 | Открыть меню, где указаны сочетания клавиш

## The network

terms-side = Ваш цвет — { $own }, начинают { $first }
terms-toss = Кто начинает, решит «камень, ножницы, бумага»
terms-clock = По { $total } каждому и ещё { $seconds } с на ход
terms-own-clock = { $terms }; у вас { $total }
terms-no-clock = Без часов
linked = Есть связь: { $name }
crossed = Соперник действовал одновременно с вами и успел раньше.
bad-address = «{ $text }» — не приглашение и не адрес вроде 192.168.1.5:5555.
unknown-host = Компьютер с именем из { $text } не найден. Проверьте написание.
nobody-there = По адресу { $text } никто не ждёт партии.
unreachable = Адрес { $text } недоступен. Проверьте его и брандмауэр хозяина партии.
port-in-use = Порт { $text } занят другой программой.
cannot-listen = Не удалось создать партию по адресу { $text }
cannot-discover = Не удалось найти партии поблизости: { $text }
bad-relay = «{ $text }» — не ретранслятор. Укажите его URL, например https://relay.example.com, или «none».
no-relay = Ретранслятор недоступен. Пока присоединиться может только гость с прямым соединением, например из той же сети.
invalid-invitation = Приглашение неполное или изменено. Скопируйте его заново целиком.
newer-invitation = Это приглашение создано более новой версией Wuzi. Обновите Wuzi.
inviter-unreachable = Хозяин партии недоступен. Возможно, он больше не ждёт или недоступен его ретранслятор.
built-without-internet = Эта сборка Wuzi сделана без возможности «internet» и не поддерживает приглашения.
other-version = Другой Wuzi использует версию { $text } протокола, а этот — нет. Обновите более старый из двух.
unknown-game = Хозяин предлагает игру, которой этот Wuzi не знает. Обновите Wuzi.
refused-secret = Хозяин не принимает это приглашение. Попросите новое.
refused-declined = Хозяин отказал.
refused-full = В этой партии уже два игрока.
refused-gone = Хозяин отложил эту партию.
peer-left = Соперник ушёл.
peer-closed = Соединение закрыто.
peer-silent = Другая сторона перестала отвечать.
peer-garbage = Другая сторона прислала нечто непонятное и была отключена.
peer-flood = Другая сторона прислала слишком много и была отключена.
peer-foul = Другая сторона нарушила правила и была отключена.
peer-diverged = Стороны помнят разные партии, поэтому продолжить нельзя.
unusable-link-file = Файл повреждён или записан более новой версией Wuzi, поэтому партия продолжится только на этом экране.

## Meeting over the network

opponent-network = По сети
connection = Соединение
connect-host = Создать рядом
connect-invite = Пригласить
connect-join = Войти
connect-title-host = Партия в локальной сети
connect-title-invite = Пригласить друга
connect-title-join = Войти в партию
host-chooses = Игру, цвета и часы выбирает хозяин партии.
you-will-see = Вы увидите это до входа.
guest = Гость
go-on = Продолжить
try-again = Ещё попытка
connecting = Соединение…
invite-explained = Вы получите приглашение, которое можно отправить любым мессенджером; войти сможет только тот, у кого оно есть. Соединение шифруется. Ретранслятор помогает компьютерам найти друг друга.
relay = Ретранслятор
public-relays = Общедоступные ретрансляторы проекта iroh
relay-explained = Оставьте пустым, укажите URL своего или напишите «none» для прямого соединения.
make-invitation = Создать приглашение
send-the-invitation = Отправьте это другу: он выберет По сети › Войти и вставит приглашение.
waiting-nearby = Друг выбирает По сети › Войти и находит вашу партию в списке или вводит этот адрес.
other-addresses = Или: { $addresses }
waiting-for-a-guest = Ожидание гостя…
waiting-for = Ожидание: { $name }…
copy = Копировать
copied = Скопировано
paste = Вставить
games-nearby = Партии в этой сети
none-nearby = Поиск… Партия появится здесь, как только её создадут.
address-or-invitation = Приглашение или адрес
connect = Соединиться
join = Войти
asks-to-join = { $name } просится в партию
from-address = С адреса { $address }
with-your-invitation = По вашему приглашению
offers = { $name } предлагает партию
toss-sealed = Знаки скрыты, пока не выберут оба.
online = В сети
offline = Не в сети
say-something = Сообщение
withdraw = Отозвать
reconnecting = Ожидание связи…
claim = Забрать победу
claim-in = Победа через { $time }

## Study

menu-study = Разбор
menu-study-game = Разобрать партию
menu-set-up = Расставить позицию
menu-close-study = Закрыть разбор
menu-copy-moves = Копировать ходы
menu-copy-sgf = Копировать как SGF
menu-export = Сохранить рисунок…
play-from-here = Играть отсюда
tool-move = Ход
tool-label = Метка
tool-set-up = Камни
label-explained = Щелчок ставит эту метку или стирает её.
set-up-explained = Щелчок ставит камень или убирает его.
side-to-move = Ходят
comment = Комментарий к позиции
first-position = В начало
previous-move = Предыдущий ход
next-move = Следующий ход
last-position = В конец
other-games = Другие партии этого файла
promote = Сделать главным вариантом
delete-variation = Удалить с этого хода
variation-deleted = Удалено. Вернуть: { $keys }.
unsaved-title = Сохранить разбор?
unsaved-text = В нём есть изменения, не записанные в файл.
discard = Не сохранять
export-title = Сохранить рисунок
nothing-to-paste = В буфере обмена нет ходов, партии или ссылки, понятных Wuzi.
file-foreign = Это не партия в формате, который читает Wuzi: .wuzi, SGF, .psq, .rec, RenLib, .rif, .pos, .sav, PlayOK, запись соревнования, список ходов, ссылка или текстовый .wzq.
save-in-part-title = Поместится не всё
save-in-part-text = Файл .wuzi хранит всё.
save-anyway = Сохранить остальное
opening-file = Открывается { $file }
search-games = Поиск по игроку, турниру или дате
none-found = Подходящих партий нет.
games-count = { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }

## Opening rules

opening = Дебют
opening-none = Свободный
opening-pro = Про
opening-long-pro = Лонг про
opening-swap = Своп
opening-swap2 = Своп2
opening-rif = RIF
opening-yamaguchi = Ямагути
opening-soosyrv-8 = Соосырв-8
opening-taraguchi-10 = Тарагути-10
about-pro = Чёрные начинают в центре, а третий ход делают вне центрального квадрата 5×5.
about-long-pro = Чёрные начинают в центре, а третий ход делают вне центрального квадрата 7×7.
about-swap = Один ставит три камня, другой выбирает цвет.
about-swap2 = Один ставит три камня. Другой выбирает цвет или добавляет два и уступает выбор.
about-rif = Три камня, смена цвета, затем чёрные предлагают два пятых хода на выбор.
about-yamaguchi = Как RIF, но число пятых ходов называет тот, кто ставит дебют.
about-soosyrv-8 = Как RIF, но белые заказывают до восьми пятых ходов, и цвет можно сменить снова.
about-taraguchi-10 = Смена цвета после каждого из первых пяти ходов или десять пятых ходов на выбор.
stone-black = чёрный камень
stone-white = белый камень
step-place = { $name } ставит { $stone } в любой пункт.
step-place-centre = { $name } ставит { $stone } в центр.
step-place-within = { $name } ставит { $stone } в центральный квадрат { $side }×{ $side }.
step-place-outside = { $name } ставит { $stone } вне центрального квадрата { $side }×{ $side }.
step-swap = { $name } выбирает цвет.{ $count ->
        [0] {""}
        [1] {" "}Чёрные сами выберут пятый ход.
       *[other] {" "}Чёрные предложат пятых ходов: { $count }.
    }
step-count = { $name } называет число пятых ходов.
step-offer = { $name } предлагает пятый ход: { $number } из { $count }.
step-keep = { $name } оставляет один из пятых ходов.
take-black = Взять чёрные
take-white = Взять белые
add-two = Добавить два камня
offer-ten = Десять пятых ходов
offered-fifth = { $name } предлагает { $point }
swapped = { $name } меняет цвет: теперь { $color }
stayed = { $name } оставляет цвет: { $color }
chose-more = { $name } уступает выбор сопернику
chose-ten = { $name } предложит десять пятых ходов
asked-for-fifths = { $name } назначает число пятых ходов: { $count }
not-this-step = На этом шаге партии так нельзя.
must-be-centre = Этот камень ставится в центр.
must-be-within = Этот камень ставится в центральный квадрат { $side }×{ $side }.
must-be-outside = Этот камень ставится вне центрального квадрата { $side }×{ $side }.
same-offer = Это то же, что { $point }, или симметричный ему ход.
not-offered = Выберите один из предложенных ходов.
no-hint-yet = До конца дебюта подсказок нет.
any-named-opening = Любой из 26
no-named-openings = Задать дебют можно только при регламентах RIF, Ямагути, Соосырв-8 и Тарагути-10.
opening-does-not-fit = Дебютному регламенту нужна пустая доска гомоку от 9×9 и первый ход чёрных.
loss-opening = дебютный регламент и его ход
black-first = Первые чёрные
game-needs-you = Соперник ждёт. Сохраните разбор и закройте его.
pasted-the-first = Это первая партия из { $games }. Чтобы увидеть все, откройте их как файл.

## Other engines

engine-missing = Не удалось запустить { $name }: файл не найден.
engine-not-executable = Не удалось запустить { $name }: файл не помечен как исполняемый.
engine-foreign = Не удалось запустить { $name }: это программа не для этой системы.
engine-crashed = Движок { $name } упал или завершился.
engine-silent = Движок { $name } не ответил за { $detail } с.
engine-refused = Движок { $name } сообщил об ошибке: { $detail }
engine-bad-reply = Движок { $name } ответил не ходом: { $detail }
engine-illegal = Движок { $name } пошёл { $detail }, но этот пункт занят или вне доски.
engine-no-swap2 = { $name } не знает Swap2.
engine-swap2-unseen = Не подтверждено, что { $name } знает Swap2. Для проверки добавьте его снова.
opponent-engine = Движок
opponent-watch = Смотреть
engine-called = Движок · { $name }
about-engines = Добавьте любой движок с протоколом Gomocup и играйте против него.
engines-start-black = Чёрные, как принято у движков
menu-engines = Движки и время на ход…
engines-title = Движки и время на ход
time-per-move = Время на ход
seconds = { $count } с
threads = Потоки
megabytes = { $count } МБ
memory = Память
effort-note = «Максимум» использует обе настройки, другие движки получают то же время, если им не задано своё. Остальные уровни играют одинаково на любом компьютере.
other-engines = Другие движки
thought = { $score }, глубина { $depth }: { $line }
paused = Пауза
pause = Пауза
engine-is-playing = Переименовать его можно после конца партии.
engine-name-taken = Каждому движку нужно своё имя.
engine-log-is = Весь обмен с ними записывается в { $file }
engine-options = Настройки движка
edit-engine = Настроить…
no-engines = Пока нет. Подойдёт любая программа с протоколом Gomocup; её имя обычно начинается с «pbrain-».
add-engine = Добавить движок…
add-engine-title = Добавить движок
add = Добавить
remove-engine = Убрать из списка. Файл останется.
no-files-here = Эта папка пуста.
testing-engine = Ожидание ответа от { $name }…
not-an-engine = Это не работает как движок
no-such-engine = Движка { $name } нет в вашем списке. Чтобы продолжить, добавьте его в меню «Игроки».
no-draw-with-an-engine = Другим движкам нельзя предложить ничью.
no-pass-with-an-engine = Другим движкам нельзя сообщить о пасе.

## The command line

no-such-game = Партии { $index } нет: в файле их { $games }.
no-such-skill = В игре «{ $game }» нет уровня { $skill }. Выберите из: { $skills }.
no-middle-games = С середины игры можно начать только арбузные шашки.
only-gomoku = Выигрыш на шахах бывает только в гомоку.
bad-opening = { $file }, строка { $line }: { $cause }
no-openings = В { $file } нет ни одного дебюта.
only-first-game = Преобразована только первая партия из { $games }. Другую выбирает --index.
damaged-game = Партия { $number } прочитана лишь частично. { $cause }
play-help = Введите ход или undo, redo, hint, draw, resign, save ФАЙЛ, quit.
play-answer = { $name }, введите yes или no.
play-save-where = Введите save и имя файла.
play-help-network = Введите ход или undo, draw, resign, withdraw, claim, say ТЕКСТ, save ФАЙЛ, quit.
play-waiting = Ожидание гостя. Он может войти так: wuzi-cli play --join { $place }
play-rejoining = Продолжается партия, соперник — { $name }. Чтобы оставить её ради новой, введите quit.
play-reconnecting = Ожидание восстановления связи.
play-claimable = Соперник не вернулся. Введите claim, чтобы забрать победу, или ждите дальше.
play-given-up = Соперник не вернулся.
play-needs-remote = С --host или --invite ровно один из --black и --white должен быть «remote», а без них — ни один.
play-kept = Неоконченная партия сохранена. Чтобы продолжить: wuzi-cli play { $file }
stats-none = Оконченных партий пока нет.
column-player = Игрок
column-wins = Победы
column-losses = Пораж.
column-draws = Ничьи
column-elo = Эло
searched = Глубина { $depth }, узлов: { $nodes }, { $seconds } с
solved-none = выигрыша на шахах нет
solved-unknown = не решено
solved = Ходят { $color }: { $score }
match-score = { $first } — { $second }: побед { $wins }, поражений { $losses }, ничьих { $draws } ({ $percent }%), Эло { $elo } ± { $error }
play-main-line = Продолжается только главный вариант. В сохранённой отсюда партии не будет вариантов и комментариев.
not-a-shard = В нём нет партий самоигры этой версии.
not-weights = В нём нет весов, обученных этой версией.
needs-gomoku = Эта команда только для гомоку.
built-without-train = Эта сборка Wuzi сделана без функции «train». Соберите её так: cargo build --release --features train
epoch = Эпоха { $epoch }. Ошибка оценки / ошибка хода / угадано ходов: обучение { $fitted }, проверка { $held }.
trained = Позиций в обучении: { $positions }.
bench-result = Узлов: { $nodes } за { $seconds } с, в секунду: { $speed }
engines-need-gomoku = Движки Gomocup играют только в гомоку.
engines-play-offline = Другие движки не могут играть по сети.
engines-only-swap2 = Другие движки могут играть только по дебютному регламенту Swap2.
engines-need-even-stones = В рэндзю другим движкам нужна позиция, в которой стороны ходили по очереди, без паса.
match-forfeit = В партии { $game } засчитано техническое поражение. { $cause }
sprt-passed = Последовательный тест пройден: разница — { $upper } Эло, а не { $lower }.
sprt-failed = Последовательный тест не пройден: разница — { $lower } Эло, а не { $upper }.
sprt-open = Партии не позволили выбрать между { $lower } и { $upper } Эло.
play-no-such-engine = Эта партия идёт против { $name }, а такого движка в приложении нет. Отдайте его место другому с помощью --black или --white.
other-shard = У его партий другое зерно, правила или размер доски.
not-to-be-replaced = В нём не веса, а что-то другое.
match-repeats = Партий, повторивших прежние: { $games }. Погрешность больше, чем кажется; добавьте дебютов через --openings.
match-late = Ходов, на которых { $name } сильно превышает своё время: { $moves }.
match-player-count = Число игроков в матче должно быть от 2 до { $most }.
match-resume-format = Продолжить можно только матч, записанный в формате .wuzi.
match-other-games = Партия { $game } в { $file } повреждена или не из этого матча. Укажите тех же игроков, правила, часы и дебюты, а с --middle-game и тот же --seed.
not-for-many-games = В этот формат матч не записать. Укажите файл .wuzi, .sgf или .txt.
opening-is-over = После этих ходов партия окончена.

## Learning

menu-learn = Обучение
menu-review = Оценить партию
menu-analyse = Анализ позиции
rules-and-keys = Правила и клавиши
switch-coach = Тренер в игре с компьютером
assisted = с помощью
rating-is = Рейтинг { $value }
rating-so-far = Рейтинг около { $value }, пока неточный
try-next = попробуйте: { $skill }
suggested = Для равной игры попробуйте уровень «{ $skill }».

## The coach

you = Вы
grade-best = Лучший
grade-good = Хороший
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Зевок
graded = { $grade } ({ $score })
shape-open-two = открытую двойку
shape-closed-three = закрытую тройку
shape-three = открытую тройку
shape-four = четвёрку
shape-double-three = вилку 3×3
shape-four-three = вилку 4×3
shape-double-four = вилку 4×4
shape-open-four = открытую четвёрку
shape-five = пятёрку
two-shapes = { $shape } и { $second }
two-of-open-two = две открытые двойки
two-of-closed-three = две закрытые тройки
two-of-three = две открытые тройки
two-of-four = две четвёрки
reason-foul = Это фол: получается { $foul }.
reason-four = Четвёрка осталась незакрытой.
reason-three = Открытая тройка осталась незакрытой.
warning-four = Так четвёрка останется незакрытой.
warning-three = Так открытая тройка останется незакрытой.
reason-allows = Этот ход допускает { $shape } в пункте { $point }.
reason-forbidden = Теперь белые форсируют четвёрку, а единственное закрытие, { $point }, для чёрных — фол.
reason-capture = Теперь { $other } ходом { $first } берут { $count ->
        [one] { $count } камень
        [few] { $count } камня
       *[other] { $count } камней
    } и выигрывают.
reason-wrong-end = Этот ход закрывает { $shape } не с той стороны. Закрывать надо в { $better }.
reason-wrong-block = Этот ход закрывает { $shape } не в том пункте. Закрывать надо в { $better }.
reason-counterattack = Этот ход строит { $shape }, но { $other } закрывают её в { $point }, сами строят { $second } и перехватывают инициативу. Лучше было { $better }.
reason-wasted-threat = Этот ход зря тратит { $shape }: { $other } закрывают её в { $point }, и вилки за этим нет. Лучше было { $better }.
reason-missed-double-purpose = Упущен ход { $better }, который и защищает, и атакует: он закрывает { $shape } и строит { $second }.
reason-lost-initiative = Этот ход ничем не грозит и отдаёт инициативу. Ход { $better } строит { $shape }, на которую { $other } обязаны ответить.
reason-allows-crossing = Теперь в пункте { $point } пересекаются две линии: { $other } строят там { $both }. Ход { $better } этому мешает.
reason-allows-threat = Обведённые камни остались свободны, и { $other } атакуют, строя { $shape } в { $point }. Ход { $better } их закрывает.
reason-missed-crossing = Упущен пункт { $better }, где пересекаются две линии: один камень строит там { $both }.
reason-leaves-line = { $other } сохраняют { $shape } для атаки. Ход { $better } её закрывает.
reason-near-edge = Этот камень стоит у края, где мало места для пятёрки. Пункт { $better } далеко от всех краёв.
reason-far-from-stones = Этот камень далеко от остальных: он не строит линию и ничего не закрывает. Ход { $better } остаётся рядом с ними.
reason-unbalanced = { $color } получают перевес, а соперник может выбрать этот цвет. Камень в { $better } даёт более равную игру.
reason-weaker = Компьютер предпочитает { $better }. Шансы на победу там — { $before }, а здесь — { $now }.
reason-and-better = { $reason } Лучше было { $better }.
reason-lost-already = Партия уже была почти проиграна. { $reason } Ход { $better } позволяет держаться дольше.
in-moves = в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
in-at-most-moves = максимум в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
missed-at-once = { $who } могли сразу выиграть ходом { $first }.
missed-by-fours = { $who } могли выиграть на шахах { $length }, начав с { $first }.
missed-by-threats = { $who } могли выиграть угрозами { $length }, начав с { $first }.
missed-by-force = { $who } могли выиграть { $length }, начав с { $first }.
allowed-at-once = Теперь { $other } сразу выигрывают ходом { $first }.
allowed-by-fours = Теперь { $other } выигрывают на шахах { $length }, начиная с { $first }.
allowed-by-threats = Теперь { $other } выигрывают угрозами { $length }, начиная с { $first }.
allowed-by-force = Теперь { $other } выигрывают { $length }, начиная с { $first }.
accuracy = Точность
accuracy-of = { $name }: точность { $percent }%
turning-point = Переломный момент
nothing-to-review = Нет ходов для оценки.
too-few-puzzles = Найдено задач: только { $count }.
page-notes = Заметки
page-analysis = Анализ
page-review = Оценка
nothing-to-analyse = Здесь партия окончена. Вернитесь на ход.
depth-and-speed = Глубина { $depth } · { $speed } тыс. позиций/с
from-the-table = Точно, по полному решению игры
reviewed = Ходов: { $done } из { $all }
stop = Стоп
stands-at = { $color }: { $score }.
lost-anyway = Партию уже не спасал ни один ход. { $color }: { $score }.
still-drawn = При лучшей игре { $color } ещё удерживают ничью.
not-reviewed-yet = Этот ход ещё не оценён.
review-explained = График показывает, у кого был перевес. Щёлкните по нему или листайте ходы. Стрелки вверх и вниз ведут к ошибкам.
only-the-main-line = Это побочный вариант. Оценивается только главный.
earlier-mistake = Предыдущая ошибка
later-mistake = Следующая ошибка
line-start = Пройти { $all ->
        [one] { $all } ход
        [few] { $all } хода
       *[other] { $all } ходов
    }
line-step = Ход { $shown } из { $all }
danger-four = Осторожно: обведённые камни — четвёрка.
danger-three = Осторожно: обведённые камни — открытая тройка.
danger-capture = Осторожно: обведённые камни могут взять.
that-loses = Ход { $first } проигрывает
think-again = Подумать
play-it-anyway = Пойти так

## Lessons and puzzles

you-play = Ваш цвет: { $color }
task-win = { $color } выигрывают форсированно. Доведите игру до конца.
task-defend = { $color } спасаются единственным ходом. Найдите его.
task-do-better = Это позиция перед ходом { $number }; ходят { $color }. Найдите ход лучше, чем в партии.
mistakes-left = { $count ->
        [0] Дальше ошибок нет
        [one] Дальше ещё { $count } ошибка
        [few] Дальше ещё { $count } ошибки
       *[other] Дальше ещё { $count } ошибок
    }
right = Верно
solved-it = Решено
not-this = Не этот ход
keep-going = Теперь доведите до конца.
look-again = Верните ход и посмотрите ещё раз.
there-is-better = Есть ход лучше этого ({ $score }).
good-enough = Это хороший ход.
take-it-back = Вернуть ход
show-where = Показать пункт
show-the-solution = Показать решение
skip = Пропустить
next-lesson = Следующий урок
next-puzzle = Следующая задача
next-mistake = Следующая ошибка
back-to-the-review = К оценке партии
start-playing = Начать партию
puzzles = Задачи
puzzles-gomoku = Гомоку
puzzles-renju = Рэндзю
puzzles-watermelon = Арбуз
from-your-game = Упущенный вами выигрыш ({ $rule })
theme-fours = Выигрыш на шахах: каждый ответ был вынужден.
theme-threes = Выигрыш угрозами: тройки не давали сопернику передышки.
theme-foul = Чёрные пойманы на фол.
theme-defence = Это была единственная защита.
theme-capture = Целой группе не осталось места.
theme-squeeze = Камни были загнаны в угол один за другим.
tip-end = Можно выиграть сразу.
tip-block = У соперника четвёрка. Закройте её.
tip-fours = Ищите выигрыш на шахах: четвёрка за четвёркой.
tip-threats = Вы выиграете, если каждый ход будет угрозой.
tip-four = Постройте четвёрку: на неё обязаны ответить.
tip-answer = У соперника открытая тройка. Ответьте на неё.
tip-three = Постройте открытую тройку.
tip-their-point = Займите пункт, где хочет атаковать соперник.
tip-capture = Ищите взятие.
tip-trap = Есть форсированный выигрыш. Лишите соперника места для ходов.
tip-quiet = Лучший ход здесь тихий, без угрозы.
task-win-in = { $color } выигрывают в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }. Найдите как.
study-puzzle = Разобрать
all-themes = Все темы
theme-name-at-once = Выигрыш в один ход
theme-name-fours = Выигрыш на шахах
theme-name-threes = Выигрыш угрозами
theme-name-foul = Ловля на фол
theme-name-defence = Единственная защита
theme-name-capture = Взятие группы
theme-name-squeeze = Загнать камни
theme-at-once = Вы увидели выигрывающий ход.
your-puzzle-rating = Рейтинг в задачах
puzzle-rating-after = До рейтинга ещё { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[other] { $count } задач
    }
daily-puzzle = Задача дня
daily-solved = Задача дня решена
daily-tomorrow = Завтра будет новая задача дня.
more-puzzles = Ещё задачи
practice-streak = { $days ->
        [0] Позанимайтесь сегодня, чтобы начать серию
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[other] { $days } дней подряд
    }
tip-point = Сделайте отмеченный ход, { $point }.
tip-make-five = Найдите четыре своих камня на одной линии и добавьте пятый.
tip-make-open-four = Постройте четыре в ряд так, чтобы оба конца были свободны.
tip-make-three = Поставьте третий камень на линию двух своих, рядом с ними.
tip-make-four = Добавьте камень к своей тройке так, чтобы ещё один давал пятёрку.
tip-make-double-three = Ищите пункт, где пересекаются две ваши линии. На каждой уже должно быть по два камня.
tip-make-four-three = Ищите пункт, где линия из трёх камней пересекает линию из двух.
tip-make-double-four = Ищите пункт, где пересекаются две линии из трёх камней.
tip-defend = Подумайте, куда пошёл бы соперник, и займите этот пункт первым.
tip-foul = Ищите пункт, который соединяет чёрные камни.
tip-near-centre = { $lines ->
        [0] Пойдите в самый центр доски.
        [1] Пойдите рядом с центром, по прямой или по диагонали.
       *[other] Пойдите не дальше { $lines } линий от центра.
    }
tip-opening = Этот пункт — в одном шаге по диагонали от вашего первого камня.
tip-reach = Щёлкните по своему камню рядом с пунктом { $point }, а затем по этому пункту.
tip-last-way-out = Найдите последний свободный пункт рядом с камнями соперника. Займите его, не открыв другого.
tip-escape = Пойдите камнем, у которого только один свободный соседний пункт.

## The path of lessons

lessons = Уроки
all-lessons = Все уроки
start-lessons = Начать учиться
finish-lessons = Завершить
next-part = Дальше
lesson-number = Урок { $number } из { $all }
try-another = Теперь ещё пример.
lesson-part = Часть { $number } из { $all }
lesson-finished = Урок пройден
lessons-finished = Вы прошли все уроки
lessons-progress = Пройдено уроков: { $done } из { $all }
chapter-progress = Пройдено { $done } из { $all }
set-done = Решено задач: { $count }. В этом уроке они каждый раз новые.
chapter-first-stones = Первые камни
chapter-threes = Тройки
chapter-double-threats = Вилки
chapter-forced-wins = Форсированный выигрыш
chapter-defence = Защита
chapter-renju = Рэндзю
chapter-captures = Ходы и взятия
chapter-traps = Ловушки

## Gomoku lessons

lesson-five = Пять в ряд
lesson-task-five-row = Два игрока по очереди ставят по камню. Выигрывают пять камней одного цвета в ряд. У вас четыре: щёлкните по пункту, который даст пять.
lesson-task-five-diagonal = Ряд может идти по горизонтали, вертикали или диагонали. Постройте пятёрку.
lesson-task-five-gap = Последний камень может и заполнить пропуск. Постройте пятёрку.
lesson-done-five = Вот и всё, что нужно для победы: пять в ряд в любом направлении.
lesson-block-four = Закрыть четвёрку
lesson-task-block-four = Четыре камня, которым не хватает одного до пятёрки, — это четвёрка. У белых она есть. Закройте её, иначе белые выиграют.
lesson-task-block-gap = Четвёрку с пропуском легко проглядеть. Найдите её у белых и закройте.
lesson-done-block-four = Перед каждым ходом ищите четвёрки соперника.
lesson-win-first = Выиграть или закрыть?
lesson-task-win-first = У белых четвёрка, но и у вас тоже, и ход ваш. Что лучше?
lesson-done-win-first = Первая пятёрка заканчивает партию. Если можно выиграть, закрывать не нужно.
lesson-find-five = Найти пятёрку
lesson-find-block = Заметить угрозу
lesson-open-four = Открытая четвёрка
lesson-task-open-four = Четвёрка с двумя свободными концами называется открытой. Постройте её и выиграйте.
lesson-task-open-four-gap = Открытую четвёрку можно получить, заполнив пропуск. Сделайте это и выиграйте.
lesson-done-open-four = У открытой четвёрки два пути к пятёрке, а закрыть можно только один.
lesson-make-three = Открытая тройка
lesson-task-make-three = Три камня, из которых можно сделать открытую четвёрку, — это открытая тройка. Постройте её из двух своих камней.
lesson-done-make-three = На открытую тройку белые обязаны ответить сразу, так что игру ведёте вы.
lesson-block-three = Закрыть тройку
lesson-task-block-three = У белых открытая тройка. Ещё один камень — и её не остановить, поэтому закройте один конец сейчас.
lesson-task-block-split-three = В открытой тройке может быть пропуск. Остановите эту.
lesson-done-block-three = Закрытая тройка может стать лишь четвёркой, которую вы тоже закроете.
lesson-race = Кто быстрее?
lesson-task-race = У обеих сторон открытая тройка, и ход ваш. Нужно ли закрывать? Найдите выигрыш.
lesson-done-race = Четвёрка быстрее тройки. Прежде чем защищаться, ищите свой выигрыш.
lesson-win-in-two = Выигрыш в два хода
lesson-make-four = Вынудить ответ
lesson-task-make-four = Ваша тройка закрыта с одного конца, но ещё может стать четвёркой. Постройте её.
lesson-done-make-four = Белые обязаны закрыть, и ход снова ваш. Одна четвёрка не выигрывает, поэтому берегите её до нужного момента.
lesson-double-three = Вилка 3×3
lesson-task-double-three = На одну угрозу ответить можно, на две — нет. Найдите пункт, дающий сразу две открытые тройки, и выиграйте.
lesson-done-double-three = Белые закрыли одну тройку, а другая стала открытой четвёркой.
lesson-four-three = Вилка 4×3
lesson-task-four-three = Найдите пункт, дающий сразу четвёрку и открытую тройку, и выиграйте.
lesson-done-four-three = Белым пришлось закрыть четвёрку, и на тройку времени не осталось. Так выигрывается большинство партий.
lesson-double-four = Вилка 4×4
lesson-task-double-four = Обе ваши тройки закрыты с одного конца. Превратите их одним камнем в две четвёрки и выиграйте.
lesson-done-double-four = Закрытые тройки полезны там, где пересекаются их линии.
lesson-win-in-three = Выигрыш в три хода
lesson-fours = Шах за шахом
lesson-task-fours = У белых открытая тройка, так что успеть можно только четвёрками (шахами). Постройте четвёрку, новый камень которой даст вилку 4×3, и выиграйте.
lesson-done-fours = Пока каждый ход — четвёрка, сопернику остаётся только закрывать.
lesson-by-fours = Выигрыш на шахах
lesson-threats = Угроза за угрозой
lesson-task-threats = Открытая тройка тоже вынуждает ответ. Постройте такую, новый камень которой даст вилку 4×3, и выиграйте.
lesson-done-threats = Каждая угроза добавляла камень для следующей. Прежде чем ставить тройку, проверьте, нет ли у соперника выигрыша на шахах.
lesson-by-threats = Выигрыш угрозами
lesson-long-fours = Много шахов
lesson-right-end = Верная сторона
lesson-task-right-end = У открытой тройки белых два конца, но спасает только одно закрытие. Прежде чем выбрать, посмотрите на другие белые камни.
lesson-done-right-end = Закрывайте с той стороны, где у соперника больше камней для игры.
lesson-stop-fork = Предвидеть вилку
lesson-task-stop-fork = Открытой тройки у белых ещё нет, но до вилки 4×3 им один ход. Остановите её сейчас.
lesson-done-stop-fork = Следите за пунктами, где пересекаются две линии соперника. Займите пункт или закройте одну из линий.
lesson-counter-four = Защита с шахом
lesson-task-counter-four = У белых две открытые тройки, и одного закрытия мало. Найдите закрытие, которое само строит четвёрку.
lesson-done-counter-four = Белые обязаны ответить на вашу четвёрку, и вы успеваете закрыть вторую тройку.
lesson-only-defence = Одна защита
lesson-long-threats = Прорыв
lesson-fouls = Фолы чёрных
lesson-task-foul-threes = Первый ход — большое преимущество, поэтому в рэндзю чёрным запрещены три вида ходов: фолы. Первый — две открытые тройки сразу. Щёлкните по такому пункту.
lesson-task-foul-fours = Второй фол — две четвёрки сразу. Щёлкните по запрещённому пункту.
lesson-task-foul-overline = Третий фол — длинный ряд, из шести и более камней. Щёлкните по запрещённому пункту.
lesson-done-fouls = Фол проигрывает партию. Вилка 4×3 разрешена, а у белых фолов нет вовсе.
lesson-foul-trap = Поймать на фол
lesson-task-foul-trap = Крестик отмечает пункт, запрещённый чёрным. Постройте четвёрку, которую можно закрыть только там, и выиграйте.
lesson-done-foul-trap = Чёрным нельзя было закрыть.
lesson-by-foul = Ловля на фол
lesson-renju-start = Первые ходы
lesson-task-first-stone = В турнирах по рэндзю первые три камня ставятся у центра. Первый камень чёрных — в самый центр.
lesson-task-second-stone = Камень белых ставится рядом с ним, по прямой или по диагонали.
lesson-task-third-stone = Третий камень ставится не дальше двух линий от центра. Выберите любой такой пункт.
lesson-done-renju-start = Без учёта поворотов и отражений таких дебютов 26, и у каждого есть название.
lesson-openings = Два сильных дебюта
lesson-task-kagetsu = Сыграйте Кагэцу, «цветочную луну»: по диагонали от своего камня и вплотную к белому.
lesson-task-hogetsu = Теперь белые стоят по диагонали. Сыграйте Хогэцу, «луну над заливом»: рядом со своим камнем, на другой диагонали.
lesson-done-openings = Оба так сильны за чёрных, что в турнирах сопернику разрешено сменить цвет. Поэтому мастера выбирают равные дебюты.

## Watermelon Chess lessons

lesson-slide = Ход камнем
lesson-task-slide = Игроки по очереди двигают один камень по линии на соседний свободный пункт. Щёлкните по своему камню в пункте 13, затем по пункту 17.
lesson-task-slide-centre = Теперь передвиньте камень в центр, в пункт 20.
lesson-done-slide = У камня возле центра больше путей, чем у камня на краю.
lesson-capture-stone = Взять камень
lesson-task-capture-stone = Камень без свободных соседних пунктов снимается. У белого камня в пункте 0 один выход. Закройте его.
lesson-done-capture-stone = Камни, которые уже стерегут выходы, должны оставаться на месте.
lesson-capture-group = Взять группу
lesson-task-capture-group = У камней, соединённых линией, свободные пункты общие. Закройте последний выход белой группы в пунктах 0 и 12.
lesson-done-capture-group = Вся группа снимается сразу.
lesson-last-capture = Выиграть партию
lesson-task-last-capture = Сторона, у которой осталось два камня, проиграла. У белых три. Выиграйте партию.
lesson-done-last-capture = У каждой стороны вначале шесть камней, так что для победы нужно взять четыре.
lesson-find-capture = Найти взятие
lesson-escape = Уйти вовремя
lesson-task-escape = Белые вот-вот возьмут один из ваших камней. Спасите его.
lesson-done-escape = Перед каждым ходом ищите свои камни, у которых лишь один свободный пункт.
lesson-trap = Поставить ловушку
lesson-task-trap = Белому камню в пункте 1 тесно. Подойдите так, чтобы взять его, убежит он или останется, и выиграйте.
lesson-done-trap = Край опасен: у его пунктов только три выхода.
lesson-trap-in-two = Выигрыш в два хода
lesson-group-captures = Поймать группу
lesson-squeezes = Загнать камни

## The database, libraries, drills and print

menu-library = База
menu-explorer = Дебютный справочник
menu-import = Импорт партий…
menu-merge-file = Влить файл…
menu-merge-clipboard = Влить из буфера
menu-drill = Заучивать отсюда…
menu-add-to-collection = Добавить в сборник…
menu-rotate = Повернуть доску
menu-flip = Отразить доску
page-explorer = Партии
explorer-move = Ход
explorer-games = Партии
where-to-get-games = Партии ещё не импортированы. На renju.net есть база турниров, на gomocup.org — партии движков, на PlayOK — ваши. Партии, сыгранные в Wuzi, появляются здесь сами.
import = Импортировать
import-title = Импорт партий
importing = Импорт { $file }
imported = Импорт завершён
import-summary = Добавлено партий: { $added }. Уже были: { $duplicates }. Отклонено: { $refused }.
import-damage = Повреждённые партии отклонены. Первая — в { $file }: { $cause }
import-no-games = Партии без ходов и библиотеки отклонены. Библиотеку можно открыть или влить.
database-busy = В неё пишет другая копия Wuzi. Повторите, когда она закончит.
database-damaged = Файл повреждён или не является базой Wuzi. Переместите его, и Wuzi создаст новую.
filter = Фильтр
any = Все
clear = Очистить
show-games = Показать
filter-player = Игрок
filter-color = Его цвет
filter-opening = Дебют
opening-rule-example = Например, Taraguchi или Swap2
filter-opening-rule = Регламент
filter-years = Годы
years-example = Например, 2019 или 2015-2019
player-page = Дебюты этого игрока
profile-openings = Дебюты
profile-chosen = Свой выбор
profile-as-black = Чёрными
profile-as-white = Белыми
profile-all = Все партии
profile-swaps = Смена цвета
profile-offers = Предложенные пятые ходы
profile-not-recorded = В этих партиях не записано.
after-move = после хода { $number }
swapped-in = смена в { $swaps } из { $chances }
event-by = { $name }: { $event }
event-swap = Смена цвета
event-stay = Без смены
event-offers = На выбор { $moves }
merge-file-title = Влить файл
merging = Слияние
merged = Влито. Новых ходов: { $count }
other-start = Партия сыграна на другой доске или начинается с позиции, которой нет в дереве.
same-position = Эта позиция есть и в другом варианте ›
best-lines = Лучшие
every-defence = Все ходы
fifth-moves = Пятые
deepen = Углубить
deepened = Углубление. Позиций: { $count }
not-deepened = Углубление ещё не дошло до этой позиции.
add-line = Добавить вариант в дерево
playable-fifths = Играбельных (от { $percent }%): { $playable }
defences = Выигрыш: { $wins } · Неясно: { $others } · Проигрыш: { $losses }
scan-round = Круг { $round } из 5 · { $percent }%
stored-analysis = Из сохранённого анализа
move-only = Этот движок сообщает только ход.
drill = Заучивание
drill-explained = Wuzi играет за другую сторону по этому разбору, случайно поворачивая доску, а вы — главные варианты. Ошибки возвращаются скоро, выученное — всё реже.
nothing-to-drill = После этой позиции в разборе нет ходов за эту сторону.
cards-due = Повторить
cards-new = Новые
cards-learnt = Выучено
drill-ask = Что здесь играет ваша библиотека?
drill-side-line = { $point } есть в библиотеке, но это не главный ход. Попробуйте ещё.
drill-revealed = Сыграйте { $right }. Эта позиция ещё вернётся.
drill-wrong = Не { $point }: сыграйте { $right }. Эта позиция ещё вернётся.
drill-line-done = Вариант окончен.
drill-all-done = На сегодня всё. Можно продолжить для тренировки.
next-line = Следующий вариант
add-to-collection-title = Добавить в сборник
save-pdf-title = Сохранить PDF
save-collection-title = Сохранить сборник
replace-in-collection = Заменить № { $number } в { $file }
add-to-file = Добавить в { $file }
new-collection = Новый сборник…
other-collection = Другой сборник…
collection-changed = Файл изменился после открытия. Откройте его снова.
edit-collection = Править
edit-copy-title = Править копию?
edit-copy-text = Wuzi меняет только неповреждённые сборники .wuzi. Кнопка «Править» в списке партий сохранит такую копию.
title = Название
move-up = Выше
move-down = Ниже
solve-problems = Решать
check-problems = Проверить
worksheet = Лист задач
answers-to = { $title }: ответы
not-a-problem = Здесь нет задачи
what-problems-are = Задача — это расставленная позиция, последняя позиция неоконченной партии или выигрыш на четвёрках в её конце.
problem-number = Задача { $number } из { $all }
problem-win = { $color } начинают и выигрывают
problem-find = Ходят { $color }: найдите ход
sound-unique = Верна, второго решения не найдено
sound-several = Выигрывает несколько ходов: { $moves }
sound-other = После ответа выигрыш не найден, но выигрывает { $point }
sound-none = Выигрыш не найден
diagram = Диаграмма
diagram-for-print = Чёрно-белая диаграмма…
caption = Подпись
crop = Обрезать по камням
