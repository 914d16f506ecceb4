title = Панель ведучого
seats = Місця
rename = Перейменувати: { $name }
removeText = Гравець не зайде до кімнати, доки ви знову його не впустите.
removed = Вилучені
removedOne = Вилучено
readmit = Повернути

guards-locked-label = Замкнути кімнату
guards-locked-hint = Ніхто новий не зайде.
guards-hide_code-label = Сховати код
guards-hide_code-hint = На всіх екранах.
guards-free_text-label = Дозволити писати
guards-free_text-hint = Імена та свої запитання.

codeHidden = Код кімнати сховано.
away = { $name } не на зв’язку
slow = { $name } довго думає
skip = Пропустити
keepWaiting = Чекати далі
standIn = Хай грає комп’ютер
giveBack = Повернути місце
standingIn = За тебе грає комп’ютер
takeBack = Повернутися до гри

stranded-removed = Вилучено: { $name }. Гравців лишилося замало.
stranded-blocking = Далі має вгадувати { $name }, але зв’язку немає.

noScreen-title = Великого екрана ще немає
noScreen-text = Без нього кожен має ввімкнути «Показувати картку тут».
noScreen-start = Усе одно почати

leave-label = Вийти з кімнати
leave-title = Вийти з цієї кімнати?
leave-text = Твоє місце зможе зайняти будь-хто.
leave-yes = Вийти

door-note = У цій колоді є фото, тож ведучий впускає кожного окремо.
door-noteForHost = У цій колоді є фото, тож ви впускаєте кожного окремо.
door-title = Тук-тук!
door-tell = Скажи ведучому це число, і тебе впустять.
door-why = У цій грі є приватні фото.
door-name = Твоє ім’я
door-namePlaceholder = Хто там?
door-turnedAway-title = Не цього разу
door-turnedAway-text = Тебе не впустили. Якщо це помилка, попросися ще раз.
door-askAgain = Попроситися ще
door-question = { $name ->
    [none] Хтось хоче зайти
   *[other] { $name } хоче зайти
}
door-compare = Ця людина побачить фото. Перевірте, чи на її екрані те саме число.
door-more = Ще { $count } { $count ->
    [one] чекає
    [few] чекають
    [many] чекають
   *[other] чекають
}.
door-admit = Впустити
door-turnAway = Відмовити
door-waiting = За дверима
door-nameless = Без імені

claim-lost = Хто з них ти?
claim-hadSeat = Моя гра на іншому пристрої
claim-stillHere = Схоже, твій інший пристрій ще тут. Закрий гру на ньому. Якщо він вимкнений, зачекай: це триває до хвилини.
claim-thatsMe = Це я
claim-tell = Скажи ведучому це число, і тобі повернуть місце.
claim-question = Це { $name }?
claim-compare = Інший пристрій просить це місце і його картки. Перевірте, чи на ньому те саме число.
claim-handOver = Передати
claim-handTo = Передати місце номеру { $number }
claim-dismiss = Ні
