export const player = { attributes: '' };
