name = Guesswork
tabTitle = { $page } · Guesswork
home = На головну
close = Закрити
back = Назад
cancel = Скасувати
done = Готово
next = Далі
previous = Назад
gotIt = Зрозуміло
tryAgain = Ще раз
loading = Хвилинку…
reconnecting = Відновлюємо зв’язок…
saving = Зберігаємо…
unsaved = Остання зміна могла не зберегтися. Перевір її в кімнаті.
step = Крок { $step } з { $steps }
you = Ти
someone = Гравець
computerPlayer = Комп’ютер

levels-title = Як добре грає комп’ютер?
levels-names-gentle = Лагідний
levels-names-clever = Кмітливий
levels-names-master = Майстер
levels-hints-gentle = Саме те для першої гри.
levels-hints-clever = Добре думає і часто виграє.
levels-hints-master = Грає на повну силу. Щасти!

away = Немає

avatars-fox = Лис
avatars-panda = Панда
avatars-frog = Жабка
avatars-lion = Лев
avatars-cat = Кіт
avatars-dog = Пес
avatars-rabbit = Кролик
avatars-owl = Сова
avatars-penguin = Пінгвін
avatars-monkey = Мавпа
avatars-koala = Коала
avatars-tiger = Тигр

games-fearz-name = Fearz!
games-fearz-players = 2–10 гравців
games-fearz-pitch = Хто якого монстра боїться?
games-whos--who-name = Хто є хто
games-whos--who-players = 2 гравці
games-whos--who-pitch = Питай, закривай і знайди таємне обличчя!
games-one--secret-name = Один секрет
games-one--secret-players = 1–60 гравців
games-one--secret-pitch = Картка одна, а питають усі!

playComputer = Грати з комп’ютером
playFriends = Грати з друзями
playAlone = Грати самостійно
playClass = Грати з класом
howToPlay = Як грати
joinGame = Приєднатися до гри
easyGame = Легка гра
board-faces = Облич на полі
board-allFaces = Усі

where-title = Де всі гравці?
where-together = В одній кімнаті
where-apart = На відстані
where-modes-tablet_only-name = Один планшет
where-modes-tablet_only-hint = Більше нічого не треба
where-modes-cards_and_tablet-name = Картки й планшет
where-modes-cards_and_tablet-hint = Надрукуй свої картки
where-modes-shared_screen-name = Телефони й ТБ
where-modes-shared_screen-hint = Або інший великий екран
where-modes-video_call-name = Відеодзвінок
where-modes-video_call-hint = Показуй на камеру
where-modes-distance-name = Кожному екран
where-modes-distance-hint = Усе на екрані
where-modes-one_device-name = Один пристрій
where-modes-one_device-hint = Передавайте по черзі
where-modes-face_to_face-name = Віч-на-віч
where-modes-face_to_face-hint = Кожному пристрій, питайте вголос
where-modes-one_screen-name = Один екран
where-modes-one_screen-hint = Усі радяться, хтось натискає
where-modes-phones-name = З телефонами
where-modes-phones-hint = Усі голосують, поруч чи здалеку
where-modes-daily-name = Загадка дня
where-modes-daily-hint = Одна картка для всіх
where-needsServer = Потрібен сервер
where-whichDevice = Що це за пристрій?
where-isScreen = Це великий екран
where-isPhone = Це мій телефон

code-prompt = Введи код кімнати
code-find = Уперед
code-problems-shape = Код кімнати — це шість латинських літер, без цифр.
code-problems-unknown = Кімнати з таким кодом немає. Перевір літери або попроси новий код: старі кімнати зникають.
code-problems-expired = Цю кімнату закрито, бо в ній давно не грали.
code-problems-unreachable = Немає зв’язку з грою. Перевір Wi-Fi.
code-problems-too_many_tries = Забагато хибних кодів. Зачекай хвилину і спробуй ще раз.
code-problems-server_full = Зараз у грі немає місць. Спробуй трохи згодом.

profile-title = Хто ти?
profile-animal = Вибери тваринку
profile-name = Твоє ім’я
profile-namePlaceholder = Твоє ім’я (якщо хочеш)
profile-nameLimit = До { $most } { $most ->
    [one] літери
    [few] літер
    [many] літер
   *[other] літер
}
profile-nameCut = Уміщається лише { $most } { $most ->
    [one] літера
    [few] літери
    [many] літер
   *[other] літери
}
profile-edit = Змінити своє ім’я і тваринку
profile-editOther = Змінити ім’я і тваринку

door-join = Приєднатися
door-watch = Дивитися
door-screen = Стати великим екраном
door-seated-title = У тебе тут є місце
door-seated-text = Грай тут, щоб бачити свої картки. Великий екран секретів не показує.
door-oneDevice-title = Ця гра йде на одному пристрої
door-oneDevice-text = Звідси за нею можна стежити.
door-underWay-title = Гра вже почалася
door-underWay-text = Поки що дивися, а до наступної приєднаєшся.
door-full-title = Усі місця зайнято
door-full-text = Але за грою можна стежити.

invite-title = Запроси друзів
invite-code = Код кімнати
invite-scan = Відскануй або введи код на { $address }
invite-qr = QR-код посилання на цю кімнату
invite-enlarge = Показати QR-код і посилання
invite-address = Адреса
invite-copy = Копіювати
invite-copied = Посилання скопійовано.
invite-notCopied = Не вдалося скопіювати посилання. Виділи його і скопіюй вручну.
invite-share = Поділитися
invite-reach-this_network = Лише в цій мережі Wi-Fi
invite-reach-this_device = Лише на цьому пристрої
invite-deviceOnly = Щоб друзі могли приєднатися, під’єднайтеся до мережі й запустіть Guesswork без --listen.

lobby-players = Гравці
lobby-options = Параметри гри
lobby-host = Ведучий
lobby-addComputer = Додати комп’ютер
lobby-remove = Вилучити: { $name }
lobby-confirmRemove = { $name }: вилучити з гри?
lobby-removeText = Гравець втратить місце в цій кімнаті.
lobby-removed = Тебе вилучено з цієї гри.
lobby-removeYes = Вилучити
lobby-start = Почати
lobby-whoPlays = Хто грає?
lobby-name = Ім’я (якщо хочеш)
lobby-typeName = Введи ім’я або вибери тваринку
lobby-add = Додати цього гравця
lobby-addAnimal = Додати гравця: { $animal }
lobby-addPlayers = { $count ->
    [1] Додай ще одного гравця
    [one] Додай ще { $count } гравця
   *[other] Додай ще { $count } гравців
}
lobby-screenHint = Відкрий цю кімнату на телевізорі й вибери «Стати великим екраном».
lobby-needPlayers = { $count ->
    [1] Чекаємо ще на одного гравця…
    [one] Чекаємо ще на { $count } гравця…
   *[other] Чекаємо ще на { $count } гравців…
}
lobby-waitingForHost = Чекаємо, коли { $name } почне гру…
lobby-waitingForStart = Чекаємо на початок гри…
lobby-joined = { $name } тепер із нами.

menu-title = Меню
menu-watching = Ти стежиш за грою.
menu-leaveScreen = Більше не бути великим екраном
menu-toLobby = Назад у лобі
menu-confirmTitle = Завершити цю гру?
menu-confirmText = Усі повернуться в лобі, а рахунок зникне.
menu-confirmYes = Завершити гру
menu-keepPlaying = Грати далі

winner-you = Ти перемагаєш!
winner-other = Перемагає { $name }!
winner-scores = Підсумковий рахунок
winner-level = В обох по { $points } { $points ->
    [one] балу
    [few] бали
    [many] балів
   *[other] бали
}. Останній здогад робить { $name }, тож і перемагає.
winner-rematch = Реванш
winner-tooFew = Для реваншу лишилося замало гравців.
winner-save = Зберегти цю гру
winner-notSaved = Не вдалося зберегти гру. Спробуй ще раз.

catchUp-begun = Наступна гра вже почалася.
catchUp-inLobby = Інші вже в лобі.
catchUp-awaited = На тебе чекають.
catchUp-join = До наступної гри
catchUp-watch = Дивитися наступну гру
catchUp-toLobby = Перейти в лобі

trouble-missing-title = Тут нічого немає
trouble-missing-text = Це посилання нікуди не веде. Може, бракує літери?
trouble-unknown-title = Такої кімнати немає
    .site = Такої гри тут немає
trouble-unknown-text = Перевір код або попроси в друзів нове посилання. Старі кімнати зникають.
    .site = Гра лишається на пристрої, де її почали. Щоб зайти до друзів, відкрий їхнє посилання.
trouble-expired-title = Цю кімнату закрито
    .site = Цієї гри вже немає
trouble-expired-text = Кімната зникає, коли в ній довго ніхто не грає. Почни нову гру!
    .site = Її видалено, або пристрій не зміг її зберегти. Почни нову гру!
trouble-damaged-title = Ця кімната зламалася
trouble-damaged-text = Збережену гру не вдається прочитати. Інші кімнати працюють, тож відкрий нову.
trouble-blocked-title = Гра не може з’єднатися
trouble-blocked-text = Ця мережа або проксі блокує WebSocket. Спробуйте іншу мережу або зверніться до адміністратора.
trouble-unreachable-title = Немає відповіді
    .site = Гра не завантажилася
trouble-unreachable-text = Немає зв’язку з грою. Перевір Wi-Fi і чи Guesswork досі працює.
    .site = Перевір інтернет і чи дозволяє браузер сайтам зберігати дані.
trouble-removed-title = Тебе вилучено з кімнати
trouble-removed-text = Якщо тебе впустять знову, кімната відкриється тут.
trouble-room_locked-title = Цю кімнату замкнено
trouble-room_locked-text = Попроси ведучого відімкнути її, і ця сторінка тебе впустить.
trouble-room_crowded-title = У кімнаті затісно
trouble-room_crowded-text = Забагато глядачів. Ти зайдеш, щойно хтось вийде.
trouble-too_many_tabs-title = Забагато вкладок
    .site = Ця гра в іншій вкладці
trouble-too_many_tabs-text = Кімнату відкрито в інших вкладках, тож ця відпочиває. Твоє місце за тобою.
    .site = Гра триває там, тож ця вкладка відпочиває.
trouble-too_many_tries-title = Забагато хибних кодів
trouble-too_many_tries-text = Поки чекаєш, перевір код. Сторінка сама спробує ще раз.
trouble-server_full-title = У грі немає місць
trouble-server_full-text = Грає стільки людей, що місць не лишилося. Сторінка пробує далі.
trouble-wrong_origin-title = Хибна адреса
trouble-wrong_origin-text = Гра не приймає цієї адреси. Попросіть нове посилання або хай адміністратор укаже --public-url.
trouble-playHere = Грати тут
trouble-crashed-title = Ой!
trouble-crashed-text = Сторінка спіткнулася. З твоєю грою все гаразд.
trouble-notCreated = Не вдалося відкрити кімнату. Перевір Wi-Fi і спробуй ще раз.
    .site = Частина гри не завантажилася. Перевір інтернет і спробуй ще раз.
trouble-typeCode = Ввести код

about-title = Про гру
about-unofficial = Guesswork — неофіційна версія ігор Fearz! і «Хто є хто» з власними малюнками. Видавці цих ігор до неї не причетні.
about-designers = Автори Fearz! — Аня Вреде та Бруно Файдутті.
about-privacy = Тут немає облікових записів і реклами, а сторінка зв’язується лише зі своїм сервером.
    .site = Тут немає облікових записів і реклами. Ваші ігри, імена й фото лишаються на цьому пристрої.
about-licence = Guesswork — вільна програма за ліцензією MIT або Apache-2.0, на ваш вибір.
about-credits = Малюнки й літери
about-credit = { $work }, автори: { $by }. { $licence }.
about-roles-emoji = Маленькі знаки й бібліотека малюнків
about-roles-names = Назви малюнків
about-roles-faces = Обличчя
about-roles-portraits = Складання облич
about-roles-glyphs = Значки
about-roles-font = Шрифт
about-licences-mit = Ліцензія MIT
about-licences-unicode = Ліцензія Unicode
about-licences-ofl = SIL Open Font License 1.1
about-licences-free = Безплатно для особистого й комерційного використання
