export const TEAM_SCENES = [];
