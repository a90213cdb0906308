import { ColorGuess } from 'fliperama/react';
import { StrictMode, useState } from 'react';

function Quiz() {
  const [log, setLog] = useState('');
  return (
    <>
      <ColorGuess
        seed="consumer"
        className="quiz"
        hidden={false}
        hints={false}
        messages={{ right: 'Spot on' }}
        choices={3}
        onGameEnd={({ detail }) => setLog((old) => `${old}Score ${detail.score}`)}
      />
      <output>{log}</output>
    </>
  );
}

export const app = (
  <StrictMode>
    <Quiz />
  </StrictMode>
);
