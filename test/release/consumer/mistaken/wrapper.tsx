import { ColorGuess } from 'fliperama/react';

export const game = <ColorGuess onGameEnd={({ detail }) => detail.scroe} />;
