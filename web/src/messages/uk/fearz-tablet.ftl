handOver-passTo = Тепер дивиться { $name }
handOver-letGo = Тепер відпусти
handOver-lookAway = Усі інші, відверніться!
handOver-hold = Тримай і дивися
handOver-middle = Поклади мене посередині

deal-title = Візьміть картки
deal-shuffle = Перетасуйте
deal-deal = Кожному монстра й реакцію
deal-dealScream = Кожному по монстру
deal-look = Подивіться потай
deal-easy = Беріть лише ці шість
deal-ready = Ми готові

table-turn = Відкрити наступну картку
table-tapCard = Натисни картку, щоб відкрити її
table-pause = Пауза
table-resume = Далі
table-peek = Глянути
table-undo = Назад
table-undoWin = Скасувати останній здогад
table-hint = Щоб вгадати, натисни свою тваринку

undo-title = Скасувати цей здогад?
undo-points = Бали стануть такими, як до нього.
undo-yes = Скасувати
undo-no = Залишити

guess-whoPeeks = Хто не пам’ятає? Натисни свою тваринку.
guess-whom = { $name }: чий монстр?
guess-judge = { $name }: чи правильно каже { $by }?
guess-right = Правильно
guess-wrong = Ні
guess-wait = Зачекай, поки спробує хтось інший.
guess-cancel = Скасувати
guess-onward = Грати далі
