export const player = { attributes: 'rounds="3"' };
