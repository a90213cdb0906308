export const texts = {
  reviewTitle: 'Review',
  hard: 'To practise ({count})',
  known: 'Well remembered ({count})',
};
