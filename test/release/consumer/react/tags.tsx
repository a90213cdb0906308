// Type-checked, not run: the tags themselves, without the wrappers.
export const tags = (
  <fortune-slots
    cost={2}
    register="off"
    resolveSpin={async () => ({ win: false })}
    ongame-end={({ detail }) => detail.prize.toFixed()}
  />
);
