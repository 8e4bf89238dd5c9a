import 'flipdeck/card-table';
import 'flipdeck/memory-game';
import 'flipdeck/picture-puzzle';

const memory = document.createElement('memory-game');
const puzzle = document.createElement('picture-puzzle');
const table = document.createElement('card-table');
const button = document.createElement('button');
const list = document.createElement('ol');

function setDecks() {
  memory.deck = {
    cards: [
      { face: 'Hund', match: 'dog' },
      { face: 'Katze', match: 'cat' },
      { face: 1, match: 'one' },
    ],
  };
  puzzle.deck = { cards: [{ face: { image: 'scene:reef' } }] };
  table.deck = { cards: [{ face: 'Mountain', copies: 9 }] };
}

function hear({ type }: Event, count: number) {
  list.append(Object.assign(document.createElement('li'), { textContent: `${type} ${count}` }));
  setDecks();
}

setDecks();
memory.pairs = 2;
memory.sides = true;
memory.addEventListener('memory-start', (event) => hear(event, event.detail.pairs));
memory.addEventListener('memory-flip', (event) => hear(event, event.detail.index));
memory.addEventListener('memory-end', (event) => hear(event, event.detail.moves));
puzzle.rows = 2;
puzzle.cols = 3;
puzzle.seed = 'a';
puzzle.addEventListener('puzzle-start', (event) => hear(event, event.detail.rows));
puzzle.addEventListener('puzzle-move', (event) => hear(event, event.detail.from));
puzzle.addEventListener('puzzle-end', (event) => hear(event, event.detail.moves));
table.addEventListener('table-start', (event) => hear(event, Number(event.detail.resumed)));
table.addEventListener('table-change', (event) => hear(event, event.detail.number));
button.append('Other options');
button.addEventListener('click', () => {
  memory.pairs = undefined;
  memory.faceUp = true;
});
document.querySelector('main')?.append(memory, puzzle, table, button, list);
