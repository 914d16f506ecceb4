title = Тренер
label = Підказки тренера
hint = Отримуй підказку у свій хід. Суперник бачить, що тобі допомагає тренер.
badge = { $name } грає з тренером
resting = Тренер допоможе у твій хід.
thinking = Тренер думає…
lost = Цього разу без підказки. Потрібне віконце ще відкрите?
percent = { PERCENT($chance) }%
bold = Ти відстаєш, тож ризикни!
inexact = Це лише моє припущення.
whyInexact = Облич забагато, щоб усе прорахувати, тож інше запитання може бути кращим.
call = Це точно { $name }!
callReason = Більше ніхто не підходить.
gamble = Ризикни: може, це { $name }!
gambleReason = Шанс 1 з { $among }, але чекати ризикованіше.
done = На цей хід усе.
doneReason = Перевір віконця і заверши хід.

reopen-advice = Відкрий знову { $count } { $count ->
    [one] віконце
    [few] віконця
    [many] віконець
   *[other] віконця
}.
reopen-reason = { $count ->
    [1] Ця картка ще може підійти.
   *[other] Одна з цих карток ще може підійти.
}
close-advice = Закрий { $count } { $count ->
    [one] віконце
    [few] віконця
    [many] віконець
   *[other] віконця
}.
close-reason = { $count ->
    [1] Ця картка не підходить.
   *[other] Ці картки не підходять.
}

ownCard = Це твоя власна картка.
why = Чому?
whyTitle = Тренер каже

use-ask = Спитати
use-call = Назвати
use-close = Закрити решту
use-repair = Зробити

ifYes = «Так» лишає { $count }
ifNo = «Ні» лишає { $count }

lookBack-title = Як це було
lookBack-yourChance = Твій шанс на перемогу
lookBack-chanceOf = { $name }: шанс на перемогу
lookBack-deal = Роздача
lookBack-call = Здогад
lookBack-atDeal = Після роздачі: { $chance }.
lookBack-after = Після запитання { $number }: { $chance }.
lookBack-atCall = Після здогаду: { $chance }.
lookBack-model = Шанси пораховано так, ніби далі обоє питають про найкращу ознаку чи ім’я і не роблять висновків із чужих запитань.
lookBack-inexact = Ця колода завелика для точних підрахунків, тож шанси приблизні.
lookBack-stops = Графік уривається там, де гравці дізналися щось, за чим гра не змогла простежити.
lookBack-byFlaps = Після запитання вголос чи своїми словами тренер зважає на відкриті віконця того, хто питає.
lookBack-empty = У цьому раунді гра не чула запитань, тож згадувати нічого.
lookBack-missing = Тренерові не вдалося розібрати цей раунд.
lookBack-questions = Запитання
lookBack-youAsked = Ти питаєш
lookBack-asked = { $name } питає
lookBack-answer = Відповідь: { $answer }
lookBack-best = Вибір тренера
lookBack-counts = { $yes } так, { $no } ні
lookBack-toWin = { $chance } на перемогу
lookBack-verdicts-same = Точнісінько те саме!
lookBack-verdicts-good = Твоє не гірше, а то й краще
lookBack-verdicts-goodOther = Це не гірше, а то й краще
lookBack-verdicts-knew = Картка вже була відома, тож питати було не треба.
lookBack-verdicts-handedBack = Це запитання не зараховано.
lookBack-verdicts-unknown = Це запитання тренер оцінити не може.
lookBack-yourBest = Твоє найкраще запитання закрило { $count } { $count ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
}!
lookBack-theirBest = { $name } закриває { $count } { $count ->
    [one] обличчя
    [few] обличчя
    [many] облич
   *[other] обличчя
} одним запитанням!
lookBack-winner = Цього разу перемагає { $name }. Ура!
lookBack-figures = Показати числа
