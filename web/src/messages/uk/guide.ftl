title = Пробний раунд
skip = Пропустити
done = Граймо!

fearz-cards = Це твої таємні картки.
fearz-secret = Побачиш Привида — смійся!
fearz-mine = Ось твій Привид! Смійся!
fearz-watch = Дивись! Панда чхає. Хто її налякав?
fearz-calm = Привида тут немає. Не бійся.
fearz-again = Панда знову чхає!
fearz-both = Один монстр був на обох картках. Натисни на Панду.
fearz-which = Якого монстра боїться Панда?
fearz-paid = Бал тобі за уважність і бал Панді за чудову гру!

whosWho-hat = Хто на картці в Сови? Спитай: капелюх?
whosWho-hatless = Так, капелюх! Закрий усіх без капелюха.
whosWho-glasses = Тепер спитай: окуляри?
whosWho-glassesless = Так, окуляри! Закрий усіх без окулярів.
whosWho-call = Лишилася тільки Mei. Назви її!
whosWho-found = Це Mei! Знайди картку, поки не знайшли твою.
whosWho-askHat = Капелюх?
whosWho-askGlasses = Окуляри?
