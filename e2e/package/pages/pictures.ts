import 'flipdeck/memory-game';

const game = document.createElement('memory-game');
game.faceUp = true;
game.deck = { cards: [{ face: { image: 'emoji:🦊' } }, { face: { image: 'emoji:🇫🇷' } }] };
document.querySelector('main')?.append(game);
