import 'flipdeck/card-table';
import 'flipdeck/memory-game';
import 'flipdeck/picture-puzzle';
import 'flipdeck/react';
import { useState } from 'react';

export default function Page() {
  const [heard, setHeard] = useState<string[]>([]);
  const [isOther, setOther] = useState(false);
  const hear = ({ type }: Event, count: number) => setHeard((all) => [...all, `${type} ${count}`]);
  return (
    <>
      <memory-game
        deck={{
          cards: [
            { face: 'Hund', match: 'dog' },
            { face: 'Katze', match: 'cat' },
            { face: 1, match: 'one' },
          ],
        }}
        order={() => [0, 1, 2]}
        pairs={isOther ? undefined : 2}
        faceUp={isOther}
        sides
        onmemory-start={(event) => hear(event, event.detail.pairs)}
        onmemory-flip={(event) => hear(event, event.detail.index)}
        onmemory-end={(event) => hear(event, event.detail.moves)}
      />
      <picture-puzzle
        deck={{ cards: [{ face: { image: 'scene:reef' } }] }}
        rows={2}
        cols={3}
        seed="a"
        onpuzzle-start={(event) => hear(event, event.detail.rows)}
        onpuzzle-move={(event) => hear(event, event.detail.from)}
        onpuzzle-end={(event) => hear(event, event.detail.moves)}
      />
      <card-table
        deck={{ cards: [{ face: 'Mountain', copies: 9 }] }}
        handLimit={5}
        ontable-start={(event) => hear(event, Number(event.detail.resumed))}
        ontable-change={(event) => hear(event, event.detail.number)}
      />
      <button onClick={() => setOther(true)}>Other options</button>
      <ol>
        {heard.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </>
  );
}
