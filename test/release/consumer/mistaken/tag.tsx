export const game = <color-guess ongame-end={({ detail }) => detail.scroe} />;
