untitled = Мої обличчя
away = Сервер гри не відповідає. Спробуй ще раз.
    .site = Частина гри не завантажилася. Перевір інтернет і спробуй ще раз.
proxyLimit = Проксі перед грою відхилив файл як завеликий. Попросіть адміністратора сервера збільшити ліміт.
title = Які обличчя?
make = Створити свою
chosen = Обличчя: { $title }
about = { $count } { $count ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}{ $own ->
    [true] { "" }
   *[false] , з тобою поділилися
}
edit = Редагувати «{ $title }»
forget = Прибрати «{ $title }» з цього пристрою
ready-classic = Класичні обличчя
ready-animals = Тварини
ready-food = Їжа
ready-clothes = Одяг
ready-jobs = Професії
ready-vehicles = Транспорт
copyOf = Зробити копію: { $title }
ownMonsters = Свої монстри
untitledSet = Мої монстри
monsters = Монстри: { $title }
