switch-title = Змінити гру
switch-game = Яка гра?
switch-way = Як граєте?
switch-sameDeck = Та сама колода
switch-photos = Якщо в ній є фото, спершу ви впускаєте кожного окремо.
switch-go = Далі: { $game }
switch-chosen = Наступна гра: { $game }

queue-title = Черга на гру
queue-join = Стати в чергу
queue-leave = Вийти з черги
queue-noDevice = Потрібен пристрій
queue-sitOutMe = Поступитися місцем
queue-sitOut = { $name } відпочиває
queue-challenge = Далі грає { $name }
queue-next = { $count ->
    [1] { $name } чекає на гру
   *[other] У черзі { $count }, далі грає { $name }
}

winnerStays-label = Переможець грає далі
winnerStays-hint = Решта стає в чергу, а наступний замінює того, хто програє.
takeYourTime-label = Без поспіху
takeYourTime-hint = Зроби хід і йди. Суперник побачить його згодом, хоч і завтра.
takeYourTime-invite = Надішли посилання, і сторінку можна закрити. Гра чекатиме на головній.

tally-title = Перемоги
tally-wins = { $count } { $count ->
    [one] перемога
    [few] перемоги
    [many] перемог
   *[other] перемоги
}
tally-matches = Завершені ігри
tally-match = Гра { $number }: { $game }
tally-wonBy = Перемога: { $names }
tally-wonByMany = Перемога у { $count } { $count ->
    [one] гравця
    [few] гравців
    [many] гравців
   *[other] гравців
}
tally-save = Зберегти: { $match }
tally-end = Показати п’єдестал
tally-reset = Почати з нуля
tally-resetTitle = Стерти всі перемоги?
tally-resetText = Цей список теж зникне, тож спершу збережіть потрібні ігри.

podium-champion = { $name } — на першому місці!
podium-shared = Усі молодці!
podium-more = Грати ще

rooms-title = Твої ігри
rooms-room = Кімната
rooms-class = Клас
rooms-more = Ще { $count }
rooms-moreDue = Твій хід в іншій грі
rooms-yourTurn = Твій хід
rooms-turn = Ходить { $name }
rooms-playing = Триває
rooms-lobby = У лобі
rooms-over = Завершено
rooms-knocking = Хтось за дверима
rooms-waiting = Чекаєш, поки впустять
rooms-removed = Тебе вилучено з кімнати
rooms-unknown = Цю кімнату закрито
rooms-forget = Забути: { $game }
rooms-forgotten = Забуто: { $game }
rooms-undo = Повернути

recap-title = Поки тебе не було
recap-newRound = Почався новий раунд.
recap-stopped = Минулу гру завершено достроково.

door-kept = Сторінку можна закрити. Ведучий дізнається про твій стук, коли повернеться.
door-left = Поки вас не було, хтось постукав. Ця людина побачить фото. Якщо не знаєте напевно, хто це, спитайте в неї це число.
door-party = У цій колоді є фото, тож усі чекають, поки ви їх впустите. Звірте числа на їхніх екранах.
door-admitAll = Впустити всіх: { $count }
door-screen = Великий екран

onlyHost-label = Вирішую лише я
onlyHost-hint = Поки вас немає, інші можуть лише підтримувати хід гри.
standingIn = Ведучого немає. Ти можеш підтримувати хід гри, а все інше зачекає.

onlookers-title = Глядачі
onlookers-screen = Великий екран { $number }
onlookers-nameless = Гість { $number }

move-title = Перейти на інший пристрій
move-text = Хто відкриє це посилання, стане ведучим і отримає ваше місце й картки, а цей пристрій утратить цю роль. Посилання одноразове. Нікому його не показуйте.
move-show = Показати приватне посилання
move-qr = QR-код приватного посилання ведучого
move-renew = Створити нове посилання
move-renewed = Старе посилання більше не працює.
move-arrived = Тепер гру ведете ви.
move-left = Цей пристрій більше не веде гру.
move-used = Це посилання ведучого вже використано або замінено.
move-needsLink = Це місце ведучого. На іншому пристрої відкрийте «Панель ведучого» й виберіть «Перейти на інший пристрій».

pass-title = Передати роль ведучого
pass-question = Далі гру вестиме { $name }?
pass-text = Ви лишитеся в кімнаті, але повернути вам роль зможе лише ця людина.
pass-yes = Передати

someone = хтось
deeds-switch_game = { $by } змінює гру.
deeds-start = { $by } починає гру.
deeds-stop = { $by } достроково завершує гру.
deeds-skip = { $by } пропускає чийсь хід.
deeds-stand_in = { $by } віддає комп’ютеру місце гравця: { $to }.
deeds-set_guards = { $by } змінює замок, показ коду або введення тексту.
deeds-set_options = { $by } змінює параметри.
deeds-remove = { $by } вилучає гравця: { $to }.
deeds-readmit = { $by } знову впускає гравця: { $to }.
deeds-let_in = { $by } впускає гравця: { $to }.
deeds-turn_away = { $by } когось не впускає.
deeds-hand_over = { $by } передає на інший пристрій місце гравця: { $to }.
deeds-rename = { $by } перейменовує гравця: { $to }.
deeds-unseat = { $by } звільняє місце гравця: { $to }.
deeds-add_computer = { $by } додає до гри комп’ютер.
deeds-reset_tally = { $by } стирає перемоги.
queue-yourNameIsDown = Ти в черзі. Що далі, вирішують гравці.
