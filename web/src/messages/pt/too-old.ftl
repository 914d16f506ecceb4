heading = Este navegador é antigo demais para o Guesswork.
advice = Atualize este aparelho, ou use outro, e abra o link de novo. Um iPhone ou iPad precisa do iOS 16 ou posterior.
