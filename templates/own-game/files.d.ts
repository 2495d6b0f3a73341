declare module '*.csv' {
  const cards: import('tablecloth').Card[];
  export default cards;
}

declare module '*.xlsx' {
  const cards: import('tablecloth').Card[];
  export default cards;
}

declare module '*.css';
