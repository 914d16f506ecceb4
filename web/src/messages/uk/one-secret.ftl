teams-sun = Команда «Сонце»
teams-moon = Команда «Місяць»
teams-rainbow = Команда «Веселка»
teams-star = Команда «Зірка»

lineup-title = Команди
lineup-yours = { $team } — твоя
lineup-hint = Натисніть на гравця, щоб перевести його в наступну команду.
lineup-move = { $name }: перевести в іншу команду ({ $team })
join = До команди

latest = Останнє запитання
opening = Щось із цього — на таємній картці. Що саме?
tries = { $count } { $count ->
    [one] спроба
    [few] спроби
    [many] спроб
   *[other] спроби
}
turnOf = { $team }: ваш хід!
asker = Питає { $name }
askOrCall = Питай або натисни картку, щоб назвати її.
usePhones = Пропонуйте запитання з телефонів!
propose = Запропонуй запитання!
back = Натисни запитання, щоб віддати за нього голос.
youAsk = Голосуй, а коли час — заверши голосування.
tapToCall = Переходь між картками стрілками. Натисни картку, щоб назвати її.
stakes = Помилка коштує ходу, але гра триває.
call = Назвати: { $name }
aCall = Здогад:
vote = Голосування
votes = { $count } { $count ->
    [one] голос
    [few] голоси
    [many] голосів
   *[other] голоси
}
close = Підсумувати
pass = Передати хід

itIs = На картці — { $name }!
foundBy = { $team } вгадала!
nextRound = Наступний раунд
wins = { $team } перемагає!
solved = Секрет розгадано!
score-tries = { $count ->
    [one] спроба
    [few] спроби
    [many] спроб
   *[other] спроби
}
score-par = норма
score-under = Краще за норму!
score-level = Точно в норму!
score-found = Чудова робота!

lookBack-title = Як це було
lookBack-par = Норма — { $count }: приблизно стільки найкращих запитань треба, щоб знайти картку на цьому полі.
lookBack-yes = Так: { $count }
lookBack-no = Ні: { $count }
lookBack-best = Жоден малюнок не ділить їх рівніше.
lookBack-better = Запитання «{ $question }» поділило б їх на { $yes } і { $no }.

daily-tooSoon-title = Ще не час
daily-tooSoon-text = Ця загадка відкриється у свій день.
daily-shareIt = Поділитися та інші загадки
daily-dayBefore = Попередній день
daily-line = Guesswork, { $date }: { $tries }, норма { $par }
daily-copy = Копіювати
daily-copied = Скопійовано. Відгадки там немає.
daily-notCopied = Не вдалося скопіювати. Виділи текст і скопіюй вручну.
daily-streak = { $count } { $count ->
    [one] день
    [few] дні
    [many] днів
   *[other] дні
} поспіль
daily-tomorrow = Завтра буде нова загадка.
daily-otherDays = Інші дні
daily-begun = Розпочато
daily-earlier = Попередні дні

options-teams = Команди
options-target = Карток для перемоги
options-timer = Секунд на голосування

howToPlay-card-title = Одна таємна картка
howToPlay-card-text = Гра ховає одну картку. Шукайте її разом або командами наввипередки.
howToPlay-ask-title = Постав одне запитання
howToPlay-ask-text = Гра відповідає «так» або «ні». З телефонами команда голосує за запитання.
howToPlay-close-title = Віконця закриваються в усіх
howToPlay-close-text = Усе, що не підходить, закривається на кожному екрані.
howToPlay-call-title = Назви картку
howToPlay-call-text = Натисни її замість запитання. Помилка коштує лише ходу.
overtaken = Гра вже пішла далі.
noProposals = Тут з’являться запропоновані запитання.
