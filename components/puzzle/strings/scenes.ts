/** The names of the built-in pictures, which the app shows too. */
export const sceneNames = {
  'scene:balloons': 'Balloons',
  'scene:reef': 'Reef',
  'scene:space': 'Space',
  'scene:town': 'Town',
  'scene:garden': 'Garden',
  'scene:regatta': 'Regatta',
};

export type SceneNames = typeof sceneNames;
