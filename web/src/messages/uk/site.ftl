offline-loading = Готуємося до гри без інтернету…
offline-ready = Можна грати без інтернету
offline-failed = Без інтернету грати ще не можна. Перевір зв’язок і вільне місце.
offline-impossible = Тут Guesswork відкривається лише з інтернетом.

storage-full = Пам’ять пристрою заповнена.
storage-blocked = Браузер не дає Guesswork зберігати ігри.
unsaved-title = Ця гра не зберігається
unsaved-text = Можна грати далі, доки ця сторінка відкрита.

games-carryOn = Продовжити: { $game }
games-title = Твої ігри
games-lobby = Не розпочато
games-over = Завершено
games-remove = Видалити
games-removeTitle = Видалити цю гру?
games-rule = Завершені ігри зникають через { $days } { $days ->
    [one] день
    [few] дні
    [many] днів
   *[other] дні
}. Незавершені ігри та твої колоди лишаються, доки ти їх не видалиш.
about = На цьому пристрої

install-title = На початковий екран
install-no = Ні, дякую
install-ios-share-title = Натисни «Поширити»
install-ios-share-text = Ця кнопка на панелі Safari або за трьома крапками.
install-ios-item = На Початковий екран
install-ios-add-title = Вибери цей рядок
install-ios-add-text = Прокрути вниз до пункту «{ install-ios-item }».
install-ios-open-title = Відкрий застосунок перед дорогою
install-ios-open-text = Зачекай, доки він повідомить, що готовий. У нього свої ігри й колоди: перенеси туди колоду як zip.

server-title = Кілька пристроїв
server-text = Цей застосунок працює на одному пристрої. Щоб з’єднати кілька, хтось запускає на комп’ютері безплатний сервер Guesswork, а всі відкривають його адресу.
server-address = Адреса сервера
server-hint = Посилання від друзів теж підійде.
server-wrong = Це не вебадреса. Попроси повне посилання.
server-offline = Пристрій не в мережі. Спершу під’єднайся до Wi-Fi.
server-open = Відкрити
server-stay = Грати на цьому пристрої
