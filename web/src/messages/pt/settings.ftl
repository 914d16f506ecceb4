title = Ajustes
language = Idioma
modelMade = As traduções foram feitas por um modelo de linguagem e podem ter erros.
notLoaded = Não foi possível carregar esse idioma. Confira a conexão e carregue a página de novo.
theme = Cores

themes-auto = Automático
themes-light = Claro
themes-dark = Escuro

sound = Sons
soundHint = O modo silencioso do iPhone ou iPad desliga os sons.
speech = Ler em voz alta
speechOn = Vou ler o jogo em voz alta.
noVoice = Este aparelho não tem voz própria para este idioma.
speechHint = Perguntas, respostas e palpites. Nunca um segredo.
