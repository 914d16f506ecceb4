title = Ваша колода
deckName = Назва колоди
play = Грати
undo = Повернути
done = Готово
cancel = Скасувати
unopened = Цю колоду не вдається відкрити
forget = Прибрати з цього пристрою

tabs-title = Частина колоди
tabs-faces = Обличчя
tabs-traits = Ознаки
tabs-share = Доступ
tabs-monsters = Монстри
tabs-reactions = Реакції

saving-saved = Збережено
saving-busy = Зберігаємо…
saving-photos = Зберігаємо { $count } фото…
saving-away = Є на цьому пристрої
saving-awayHint = Сервер не відповідає. Вашу роботу буде збережено, щойно він запрацює.
    .site = Частина редактора не завантажилася. Вашу роботу буде збережено, щойно з’явиться інтернет.
saving-fleeting = Сервер не відповідає. Не закривайте сторінку, бо нові фото зникнуть.
    .site = Частина редактора не завантажилася. Не закривайте сторінку, бо нові фото зникнуть.
saving-failed = Не збережено

faces-list = Обличчя
faces-invite = Ваша родина, клас чи команда
faces-guide = Виберіть від { $fewest } до { $most } фото, з одним обличчям на кожному.
faces-addPhotos = Додати фото
faces-addName = Додати ім’я
faces-added = Додано фото: { $count }
faces-numbered = Обличчя { $number }
faces-progress = Фото { $done } з { $total }
faces-more = Щоб грати, додайте ще { $count }.
faces-ready = { $count } { $count ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}. Натисніть ім’я чи фото, щоб змінити його.
faces-full = У колоді може бути щонайбільше { $most } { $most ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}.
faces-name = Ім’я
faces-nameOf = Ім’я { $number }
faces-open = Зображення: { $name }
faces-faults-missing = Потрібне ім’я
faces-faults-repeated = Те саме ім’я
faces-mend-missing = Кожному потрібне ім’я.
faces-mend-repeated = У двох однакове ім’я. Додайте ініціал.
faces-remove = Вилучити
faces-removed = Вилучено: { $name }
faces-refused = Не додано
faces-dismiss = Закрити
faces-troubles-heic = має формат HEIC. Збережіть його як JPEG або зробіть знімок екрана.
faces-troubles-other = не є зображенням JPEG чи PNG. Зробіть знімок екрана й додайте його.
faces-troubles-damaged = не читається. Спробуйте іншу копію.
faces-troubles-huge = має завеликий розмір. Збережіть меншу копію.
faces-troubles-full = не вміщається: колода повна.
faces-trouble = { $file } { $trouble }

crop-frame = Перетягніть фото або посуньте його клавішами зі стрілками
crop-zoom = Масштаб
crop-zoomIn = Збільшити
crop-zoomOut = Зменшити
crop-rotate = Обернути
crop-replace = Інше фото
crop-add = Додати фото
crop-noPhoto = Без фото
crop-changed = Зображення змінено

traits-list = Ознаки
traits-optional = Ознаки необов’язкові
traits-optionalHint = Грати вже можна. З ознаками будуть ще й запитання малюнками.
traits-needFaces = Спершу додайте обличчя.
traits-add = Додати ознаку
traits-own = Своє слово
traits-ownHint = Наприклад, «лікар» або «улюбленець: кіт».
traits-addOwn = Додати
traits-who = Позначте всіх, у кого вона є.
traits-count = { $label }, { $count } { $count ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}
traits-rename = Змінити назву
traits-trait = Ознака
traits-word = Слово
traits-taken = Така в колоді вже є.
traits-delete = Видалити ознаку
traits-deleted = Видалено: { $label }

report-title = Наскільки вдала ця колода?
report-unready = З’явиться, коли колодою можна буде грати.
report-apart = Ознаки розрізняють усіх
report-mean = Щоб знайти обличчя, у середньому потрібно { $exact ->
    [true] { "" }
   *[false] { "не більш як " }
}{ NUMBER(TENTHS($mean), minimumFractionDigits: 1) } запитання. Найкраще можливе значення — { NUMBER(TENTHS($floor), minimumFractionDigits: 1) }.
report-twins = Близнюки
report-twinsHint = Їх поки не розрізняє жодна ознака. Грати все одно можна.
report-names = { LIST($names) }
report-useless = { LIST($traits) } нікого не { COUNT($traits) ->
    [1] розрізняє
   *[other] розрізняють
}.

share-keepHint = Браузери часом забувають. Збережіть приватне посилання, щоб повернути цю колоду.
    .site = Ця колода є лише на цьому пристрої. Safari стирає її після тижня без відвідин, якщо її створено не в застосунку на початковому екрані. Про всяк випадок збережіть zip.
share-privateTitle = Ваше приватне посилання
share-privateHint = Збережіть його в надійному місці: телефони стирають дані сайтів, і лише це посилання поверне колоду. Кожен, хто його має, може її змінити.
share-playTitle = Посилання для гри
share-playHint = Інші зможуть грати цією колодою і бачити її фото, але не змінювати її.
share-qr = QR-код: { $link }
share-offTitle = Вимкнути посилання для гри?
share-offText = Воно перестане працювати для всіх. Розпочаті ігри триватимуть.
share-off = Вимкнути
share-delete = Видалити колоду
share-deleteTitle = Видалити цю колоду?
share-deleteText = Її імена й фото буде стерто, а посилання перестануть працювати. Цього не можна скасувати.
    .site = Її імена й фото буде стерто з цього пристрою разом з іграми, де її використано. Цього не можна скасувати.
share-deleteYes = Видалити
share-deleted = Колоду видалено.
share-deviceOnly = Це посилання працює лише на цьому пристрої. Для інших під’єднайтеся до мережі й запустіть Guesswork без --listen.
share-forget = Забути на цьому пристрої
share-forgetText = Колода лишиться на сервері, і відкриє її лише ваше приватне посилання, тож спершу збережіть його. Якщо посилання для гри ввімкнено, на цьому пристрої й далі можна буде грати. Очистьте й історію браузера, якщо посилання відкривали тут.
share-forgetYes = Забути
share-forgotten = Цей пристрій більше не може змінювати колоду.

files-title = Файли
files-import = Імпортувати файл
files-importHint = Таблиця, JSON або zip колоди. Дані додаються до колоди й зіставляються за іменами.
files-reading = Читаємо…
files-zip = Зберегти як zip
files-csv = Зберегти як CSV
files-imported = Імпортовано
files-refused = Не імпортовано
files-unchanged = Ваша колода не змінилася.
files-summary = Додано { $added } { $added ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}, зіставлено за іменем: { $matched }.
files-differing = У файлі інші дані для цих карток: { LIST($names) }. Залишено те, що було тут.
files-overrule = Узяти версію з файлу
files-leftOut = Не вмістилися: { LIST($names) }.

words-open = Ввести список слів
words-label = Слова, по одному в рядку
words-example = кіт, собака, кінь, корова
words-hint = Кожне слово стане карткою з малюнком, якщо він у нас є.
words-make = Створити картки
words-added = Додано: { $added }. З малюнком: { $pictured }.
words-find = Знайти малюнки
words-found = Знайдено малюнків: { $count }

library-search = Пошук малюнка
library-matches = Малюнки
library-none = Малюнка з такою назвою немає. Спробуйте інше слово.
library-failed = Малюнки не завантажилися. Спробуйте ще раз.
library-letters = Краще літери

cards-label = На картках
cards-people = Люди
cards-things = Предмети

sentences-title = Запитання
sentences-change = Змінити слова чи малюнок
sentences-kind = Вид ознаки
sentences-guessed = Хай вибере гра
sentences-kinds-is = яке воно…
sentences-kinds-is_a = це…
sentences-kinds-has = має…
sentences-kinds-wears = носить…
sentences-kinds-can = вміє…
sentences-kinds-does = щось робить
sentences-kinds-lives_in = живе в…
sentences-kinds-colour = має колір…
sentences-kinds-its = його … — це…
sentences-hint = Або напишіть речення самі.
sentences-question = Запитання
sentences-yes = Якщо так
sentences-no = Якщо ні

clash-title = Змінено ще й деінде
clash-text = Що правильно?
clash-about = { $name }: { $trait }
clash-mine = Тут
clash-theirs = Деінде
clash-stays = Залишити зі змінами
clash-nothing = Немає
clash-yes = Так
clash-settled = Ваш вибір збережено

match-byName = Фото зіставлено за іменами: { $count }, наприклад { LIST($names) }
match-open = Зіставити фото з іменами ({ $count })
match-title = Хто це?
match-left = Лишилося фото: { $count }
match-skip = Пропустити
match-first = Зіставте фото з іменами, і колоду буде збережено. Доти вона лишається на цьому пристрої.
match-placed = { $name } тепер має фото
match-join = Об’єднати з іншим обличчям
match-sameAs = Хто з них теж { $name }?
match-joined = Об’єднано: { $one } і { $other }

table-title = Перевірте таблицю
table-take = Імпортувати
table-sheet = Аркуш
table-names = Імена зі стовпця
table-sideways = Обернути таблицю
table-sidewaysHint = Для таблиці з іменами у верхньому рядку.
table-column = { $purpose } · { JOIN($sample, with: ", ") }
table-purposes-names = Імена
table-purposes-trait = Ознака
table-purposes-pictures = Зображення
table-purposes-surnames = Прізвища, пропущено
table-purposes-row_numbers = Номери рядків, пропущено
table-purposes-ids = Ідентифікатори, пропущено
table-purposes-addresses = Файли чи посилання, пропущено
table-purposes-remarks = Примітки, пропущено
table-purposes-private = Схоже на особисте, пропущено
table-purposes-unwanted = Пропущено
table-rows = Вибрано облич: { $taken } з { $count }
table-row = Рядок { $row }
table-first = Перші { $most }
table-all = Усі
table-none = Жодного
table-tooMany = У колоді може бути щонайбільше { $most } { $most ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}. Виберіть їх нижче.

set-invite = Ваші улюбленці, малюнки чи вчителі
set-guide = Виберіть десять зображень або шість для легкої гри. Запитання не потрібні.
set-more = Для легкої гри додайте ще { $count } із зображенням.
set-easy = Для легкої гри досить. Для повної додайте ще { $count } із зображенням.
set-ready = Готово! Перші десять із зображенням — ваші монстри.
reactions-guide = Якщо ви показуєте реакції наживо, можна вигадати свої, як-от «Стрибай на одній нозі». Перепишіть будь-яку, а тоді натисніть її малюнок.
reactions-inPlaceOf = Замість «{ $reaction }»
reactions-picture = Малюнок замість «{ $reaction }»
reactions-lacksWords = Напишіть, що робити
reactions-lacksPicture = Додайте малюнок
reactions-restore = Як було
reactions-restored = «{ $reaction }» повернуто
