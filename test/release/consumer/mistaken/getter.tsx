import { ColorGuess } from 'fliperama/react';

export const game = <ColorGuess summary="Won" />;
