start-pitch = Виберіть колоду. Ви отримаєте один код для класу до 60 учнів, а пари складе гра.
start-wordList = Створити колоду зі списку слів
start-open = Відкрити клас

teacher = Учитель
computer = Комп’ютер
join = Зайти в клас
practice = Тренування до початку уроку
nextGame = Наступна гра
waiting-whos--who = Шукаємо тобі пару…
waiting-fearz = Шукаємо тобі стіл…
waiting-one--secret = Зараз буде наступна картка…
partner-is = З тобою грає { $name }.
partner-find = З тобою грає { $name }. Сядьте разом.
partner-left = { $name }: за цього гравця грає комп’ютер.
paused-title = Пауза
paused-text = Подивися на вчителя. Гра зачекає.
wellDone = { $count ->
    [0] Дякуємо за гру!
    [one] Молодець! Зіграно { $count } гру.
    [few] Молодець! Зіграно { $count } гри.
   *[other] Молодець! Зіграно { $count } ігор.
}

trouble-gone-title = Цього класу вже немає
trouble-gone-text = Його видалено разом з усіма іграми та іменами.
trouble-removed-title = Тебе вилучено з класу
trouble-removed-text = Якщо тебе впустять знову, клас відкриється тут.
trouble-room_locked-title = Цей клас замкнено
trouble-room_locked-text = Попроси вчителя відімкнути його, і ця сторінка тебе впустить.
trouble-full-title = У класі немає місць
trouble-full-text = Тут уже 60 учнів, більше не можна. Скажи вчителю.
trouble-ended-title = Урок закінчено
trouble-ended-text = Попроси у вчителя новий код.

door-tell = Учитель тебе впустить. Це твоє число.
door-waiting = За дверима { $count } { $count ->
    [one] пристрій
    [few] пристрої
    [many] пристроїв
   *[other] пристрої
}. { $count ->
    [1] На ньому
   *[other] На них
} буде видно фото.
door-admitAll = Впустити всіх
claim-tell = Скажи вчителю це число, і тобі повернуть гру.
claim-asks = Хтось хоче продовжити на пристрої { $number } гру, почату на іншому.
claim-who = Хто це?
move-text = Перший пристрій, що відкриє це приватне посилання, стане вчительським замість цього. Створіть його заздалегідь і не показуйте на проєкторі.
move-arrived = Тепер це пристрій учителя.
move-used = Це посилання вже використано або замінено, тож цей пристрій не вчительський.
projector-be = Це проєктор
projector-open = Відкрити сторінку проєктора

title = Ваш клас
counts-pupils = { $count } { $count ->
    [one] учень
    [few] учні
    [many] учнів
   *[other] учні
}
counts-away = { $count } не на зв’язку
counts-questions = { $count } { $count ->
    [one] запитання
    [few] запитання
    [many] запитань
   *[other] запитання
}
counts-games = { $count } { $count ->
    [one] гра
    [few] гри
    [many] ігор
   *[other] гри
}
split = Так: { $yes }, ні: { $no }
begin = Почати урок
game = Клас грає в
pause = Пауза для всіх
resume = Далі
ownGame-open = Ваша гра: { $name }
ownGame-back = Назад до класу
repair-label = Перемішати всіх
repair-title = Перемішати всіх?
repair-text = Усі ігри зараз завершаться, і почнуться нові. Поставлені запитання збережуться.
part-label = Нові пари
part-title = Дати цим двом нові пари?
part-text = Їхня гра зараз завершиться. Кожен гратиме з наступним вільним учнем або з комп’ютером.
end-label = Завершити урок
end-title = Завершити урок?
end-text = Усі ігри зупиняться, а ви отримаєте підсумок.
delete-label = Видалити клас
delete-title = Видалити цей клас?
delete-text = Його імена, ігри й запитання буде назавжди стерто із сервера.

tabs-title = Показати
tabs-games = Ігри
tabs-pupils = Учні
tabs-questions = Запитання
tabs-settings = Урок
table-practice = Тренування
table-round = Раунд { $round }
table-finished = завершено
table-won = Перемога
table-left = Ще { $count } { $count ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}
table-stuck = Уже давно нічого не відбувається.
table-stuckOn = Можливо, { $name } потребує допомоги.
table-waiting = Чекають на гру: { LIST($names, type: "conjunction") }
table-away = Не на зв’язку: { LIST($names, type: "conjunction") }
pupils-none = Ще ніхто не приєднався. Покажіть класу код.
pupils-rename = Змінити ім’я
pupils-removeText = Дитина не зайде, доки ви знову її не впустите, а її гру дограє комп’ютер.
pairs-together-label = Завжди в парі з…
pairs-together-title = З ким завжди грає { $name }?
pairs-together-hint = Вони зустрінуться, щойно обоє звільняться.
pairs-together-rule = { $one } і { $other } завжди грають разом.
pairs-apart-label = Ніколи в парі з…
pairs-apart-title = З ким ніколи не грає { $name }?
pairs-apart-hint = Ніхто з них про це не дізнається.
pairs-apart-rule = { $one } і { $other } ніколи не грають разом.
pairs-undo = Скасувати: { $rule }
questions-hint = Натисніть шпильку, щоб вивести запитання на проєктор. Там уміщається до шести.
questions-picked = На проєкторі
questions-latest = Останні запитання
questions-pick = Показати на проєкторі: { $question }

settings-language = Мова, яку вивчають
settings-asking-title = Учні питають
settings-asking-any-label = Як завгодно
settings-asking-any-hint = Малюнками, плитками слів або письмово.
settings-asking-pictures-label = Малюнками
settings-asking-pictures-hint = Натискають малюнок і бачать його речення.
settings-asking-strips-label = Плитками слів
settings-asking-strips-hint = Складають кожне запитання зі слів.
settings-asking-typing-label = Письмово
settings-asking-typing-hint = У разі помилки правильне речення бачить лише сама дитина.
settings-asking-aloud-label = Уголос
settings-asking-aloud-hint = Пари сидять разом і розмовляють. Гра не чує їхніх запитань.
settings-partner_answers-label = Відповідає суперник
settings-partner_answers-hint = Хибна відповідь повертається, і ніхто інший цього не бачить.
settings-helper-label = Дозволити помічника
settings-helper-hint = Він закриває віконця, які відпадають після відповіді.
settings-coach-label = Дозволити тренера
settings-coach-hint = Він підказує вдале запитання.
settings-teacher_plays-label = Я граю з тим, хто без пари
settings-teacher_plays-hint = Інакше грає комп’ютер.
settings-animal_names-label = Лише назви тварин
settings-animal_names-hint = Учні не вводять і не бачать імен.
settings-show_names-label = Імена на проєкторі
settings-show_names-hint = Також біля вибраних вами запитань.
settings-locked-label = Замкнути клас
settings-locked-hint = Нові пристрої не зайдуть.
settings-hide_code-label = Сховати код
settings-hide_code-hint = На всіх екранах.
settings-own_monsters-label = Наші монстри
settings-own_monsters-hint = Fearz! бере перші десять зображень цієї колоди.
settings-timing = Розмір поля, запитання вголос і «Відповідає суперник» діють із наступної гри кожної пари. Решта — одразу.

report-title = Підсумок уроку
report-print = Друкувати
report-csv = Зберегти як таблицю
report-file = запитання-класу
report-again = Той самий урок, новий клас
report-carryOn = Продовжити з цим класом
report-explained = Поділ показує, для скількох із решти облич відповідь була б «так» (✓), а для скількох — «ні» (✗). Навпіл — це рівномірність 100%. Тренувальні запитання враховано.
report-commonest = Найчастіші помилки
report-wins = { $count } { $count ->
    [one] перемога
    [few] перемоги
    [many] перемог
   *[other] перемоги
}
report-evenness = рівномірність { $percent }%
report-columns-pupil = Учень
report-columns-game = Гра
report-columns-table = Номер гри
report-columns-typed = Як написано
report-columns-read = Як прочитано
report-columns-answer = Відповідь
report-columns-split = Поділ
report-columns-yes = Облич із «так»
report-columns-no = Облич із «ні»
report-columns-even = Рівномірність (%)
report-columns-slip = Помилки
report-columns-better = Правильне речення
report-slips-two_helpers = Два допоміжні дієслова
report-slips-wrong_helper = Не те допоміжне дієслово
report-slips-no_helper = Немає допоміжного дієслова
report-slips-word_order = Порядок слів
report-slips-agreement = Узгодження
report-slips-verb_form = Форма дієслова
report-slips-article = Артиклі
report-slips-spelling = Правопис
report-slips-not_a_sentence = Неповне речення
