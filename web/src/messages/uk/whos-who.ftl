face = { COUNT($features) ->
    [0] { $name }
   *[other] { $name }: { JOIN($features, with: ", ") }
}
board = Твої віконця
boardKeys = Переходь між віконцями стрілками. Натиснуте віконце закрите; натисни ще раз, щоб відкрити.
flapsUp = Відкрито { $count } { $count ->
    [one] віконце
    [few] віконця
    [many] віконець
   *[other] віконця
}.
nextStep = Що робити далі
everybody = Персонажі
yourCard = Твоя картка
yourCardIs = Твоя картка — { $face }
fitting = Хто підходить до відповідей, які дає { $name }
ruledOut = { $face } (не підходить)
scores = Рахунок
score = { $name }: виграно { $wins } з { $target }.
left = Ще { $count }
leftFor = Відповіді, які дає { $name }, лишають { $count } { $count ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}.

verdicts-yes = Так
verdicts-no = Ні
verdicts-unclear = Не знаю

news-title = Останні запитання
news-youNone = Хто на картці суперника? Спитай!
news-none = { $name }: запитань ще не було.
news-asked = { $name } питає: { $question }
news-aloud = Запитання вголос.
news-yes = Відповідь — так.
news-no = Відповідь — ні.
news-unclear = Важко сказати, тож це не рахується.
news-computerUnclear = Комп’ютер не може на це відповісти. Хід не втрачено.
news-waiting = Відповіді ще немає…

these-question = Це хтось із них?
these-answer = { $yes ->
    [true] Так, хтось із них.
   *[false] Ні, ніхто з них.
}
these-yourCard = { $yes ->
    [true] Так, твоя картка світиться.
   *[false] Ні, твоя картка не світиться.
}
these-more = +{ $count }
these-names = { LIST($names) }

history-title = Усі запитання
history-empty = У цьому раунді запитань ще не було.

helper-title = Помічники
helper-label = Закривати віконця за мене
helper-hint = Після запитання малюнком чи обличчями зайві віконця закриваються самі.

status-ask = Твій хід! Постав запитання.
status-askAloud = Питай уголос і закривай віконця.
status-listen = { $name } питає. Глянь на картку!
status-pass = Готово? Передай далі.
status-askAgain = Твій хід! Спитай щось інше.
status-close = Закрий віконця і заверши хід.
status-end = Готово? Заверши хід.
status-noneOpen = Усе закрито. Відкрий віконця.
status-onlyOwn = Це твоя картка! Відкрий інші.
status-check = Спершу перевір віконця.
status-call = { $name ->
    [none] Лише одне віконце. Називай!
   *[other] Лишається { $name }. Називай!
}
status-pick = Вибери, про кого спитати.
status-pickCall = Вибери, кого назвати.
status-answer = Тобі запитання!
status-turn = Ходить { $name }.
status-waiting = Відповідає { $name }.
status-between = Можна роздавати картки.

actions-ask = Спитати
actions-faces = Обличчя
actions-words = Свої слова
actions-pictures = Ознаки
actions-strips = Плитки слів
actions-end = Кінець
actions-done = Готово
actions-callNow = Назвати
actions-call = { $name ->
    [none] Назвати
   *[other] Це { $name }!
}
actions-these = Це хтось із них?
actions-answer = Відповісти
actions-deal = Роздати

handOver-passTo = Тепер грає { $name }
handOver-noPeeking = { $name }: не підглядай!
handOver-hold = Натисни й тримай
handOver-keepHolding = Тримай далі…
handOver-remind = Картка: { $name }
handOver-remember = Запам’ятай свою картку!

ask-title = Спитай малюнком
ask-pictures = Малюнки
ask-empty = Натисни малюнок, щоб скласти запитання.
ask-join = Скільки малюнків
ask-joins-one = Один
ask-joins-all = І
ask-joins-any = Або
ask-not = Не
ask-negate = Не: { $feature }
ask-most = У запитанні може бути щонайбільше { $most } { $most ->
    [one] малюнок
    [few] малюнки
    [many] малюнків
   *[other] малюнки
}.
ask-send = Спитати!
ask-asked = (уже питали)

words-title = Спитай своїми словами
words-label = Твоє запитання
words-placeholder = Ця людина сонна?
words-hint = Питай так, щоб відповідь була «так» або «ні».
words-count = { $used } з { $most }
words-aloud = Скажу вголос

prompt-title = { $name } питає про твою картку
prompt-aloud = Послухай запитання і глянь на свою картку.
prompt-lookAgain = Глянь на свою картку ще раз. Це бачиш лише ти.

call-warning = Вгадаєш — виграєш раунд. Ні — програєш.
call-ownCard = Це твоя власна картка, тож так ти програєш раунд.
call-yes = Так, назвати!
call-no = Ще ні

reveal-youWin = Раунд твій!
reveal-wins = Раунд виграє { $name }!
reveal-youCalled = Твій здогад — { $face }, { $right ->
    [true] і це правильно!
   *[false] але це не так.
}
reveal-called = { $name } каже, що це { $face }, { $right ->
    [true] і це правильно!
   *[false] але це не так.
}
reveal-gamble = { $name } не знає напевно й ризикує!
reveal-noPoint = У цьому матчі бали дають лише за правильні здогади.
reveal-cardOf = Картка: { $name }
reveal-next = Наступний раунд
reveal-finish = Чия перемога?

options-deck =
    { $part ->
        [none]
            { $count ->
                [one] { $count } персонаж
                [few] { $count } персонажі
               *[other] { $count } персонажів
            }
       *[other] Персонажів у кожному матчі: { $part } з { $count }.
    }
options-target = Перемог у матчі
options-first = Хто починає
options-seat = Гравець { $number }
options-earlyCall = Ранній здогад
options-earlyCallHint = У свій хід називай будь-кого, хоч скільки віконець відкрито.
options-identifications = Бали лише за влучний здогад
options-identificationsHint = Хибний здогад програє раунд, але бала ніхто не отримує.
options-partnerAnswers-label = Відповідає суперник
options-partnerAnswers-hint = Ви відповідаєте одне одному, а гра перевіряє.

howToPlay-card-title = У кожного таємна картка
howToPlay-card-text = Не показуй свою. Здогадаєшся, хто на картці суперника?
howToPlay-ask-title = Постав одне запитання
howToPlay-ask-text = У свій хід натисни малюнок, щоб спитати про нього. Відповідь — «так» або «ні».
howToPlay-close-title = Закривай віконця
howToPlay-close-text = Без капелюха? Закривай усіх у капелюхах! Натисни віконце, щоб закрити чи знову відкрити його.
howToPlay-call-title = Лишилося одне? Називай!
howToPlay-call-text = Вгадаєш — раунд твій, помилишся — суперника. Виграй досить раундів, щоб перемогти в матчі.
