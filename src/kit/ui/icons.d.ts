/** One picture from an @iconify-json set, bundled alone: `virtual:icon/game-icons/castle`. */
declare module 'virtual:icon/*' {
  const icon: { body: string; width: number; height: number };
  export default icon;
}
