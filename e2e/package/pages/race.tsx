import 'flipdeck/memory-race';
import 'flipdeck/react';
import { useState } from 'react';

export default function Page() {
  const [grades, setGrades] = useState('');
  const [count, setCount] = useState(0);
  return (
    <>
      <memory-race
        room={location.hash.slice(1)}
        deck={{ cards: ['a', 'b', 'c'].map((face) => ({ face, match: face.toUpperCase() })) }}
        timeLimit={600}
        teams={count > 1 ? undefined : 2}
        onrace-change={(event) => setCount(event.detail.players.length)}
        onrace-end={(event) => setGrades(event.detail.results.map(({ grade }) => grade).join())}
      />
      <p>Grades: {grades}</p>
    </>
  );
}
