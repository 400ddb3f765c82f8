export const STYLES = `
:root {
  --ink: #1b2230; --muted: #5d6778; --line: #e1e5ec; --page: #f6f7f9; --card: #fff; --mark: #ff2d6f;
  --good: #13703f; --good-soft: #e2f4e9; --bad: #b3261e; --bad-soft: #fce9e7; --warn: #835400; --warn-soft: #fdf0d2;
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 14px/1.45 system-ui, sans-serif; }
main { max-width: 1240px; margin: 0 auto; padding: 32px 24px 80px; }
h1 { margin: 0; font-size: 24px; }
h2 { margin: 32px 0 10px; font-size: 17px; }
h3 { margin: 22px 0 8px; font-size: 14px; }
p { margin: 4px 0; }
code { font: 12px ui-monospace, monospace; }
.muted { color: var(--muted); font-weight: 400; }
.problem { color: var(--bad); white-space: pre-wrap; overflow-wrap: anywhere; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.heading-row { display: flex; align-items: baseline; justify-content: space-between; }

.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin: 20px 0 0; }
.figures div, table, .episode { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.figures div { padding: 12px 16px; }
dt { color: var(--muted); font-size: 13px; }
dd { margin: 0; font-size: 26px; font-weight: 600; }

table { width: 100%; border-spacing: 0; overflow: hidden; }
th, td { padding: 8px 12px; border-top: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { border-top: 0; color: var(--muted); font-size: 12px; font-weight: 600; }
.tasks tbody :is(th, td) { vertical-align: middle; }
.tasks tbody th { width: 38%; }
.tasks td:nth-child(2) { width: 260px; }
.tasks .number { width: 70px; }
.tasks p { margin: 0; font-size: 13px; }
.rate { display: flex; align-items: center; gap: 8px; }
.rate b { min-width: 48px; text-align: right; }
.bar { flex: none; width: 110px; height: 8px; overflow: hidden; border-radius: 4px; background: var(--line); }
.bar[data-graded="true"] { background: #f0b9b4; }
.bar span { display: block; height: 100%; background: #23995a; }
.chips { display: flex; flex-wrap: wrap; gap: 3px; }
.chips a { min-width: 26px; padding: 1px 4px; border-radius: 4px; font-size: 12px; text-align: center; text-decoration: none; }
.chips a:not(.passed) { box-shadow: inset 0 0 0 1px; }

dd.note { color: var(--muted); font-size: 12.5px; font-weight: 400; }

.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(480px, 100%), 1fr)); gap: 12px; align-items: start; }
.plots > div { display: grid; gap: 12px; }
.breakdown :is(th, td) { padding: 6px 12px; vertical-align: middle; }
.breakdown tr > :first-child { width: 130px; }
.breakdown .number { width: 68px; }
.range { position: relative; display: block; height: 12px; background: linear-gradient(var(--line) 0 0) center / 100% 2px no-repeat; }
.range span { position: absolute; top: 2px; height: 8px; border-radius: 4px; background: #a9dcbf; }
.range i { position: absolute; width: 12px; height: 12px; border-radius: 6px; background: var(--good); translate: -50%; }
.attempts { border: 1px solid var(--line); border-radius: 8px; background: var(--card); fill: var(--muted); font-size: 12px; }
.attempts line { stroke: var(--line); }
.attempts polyline { fill: none; stroke: currentColor; stroke-width: 2; }
.passAtK { color: var(--good); fill: var(--good); }
.passAllK { color: #2b55b5; fill: #2b55b5; }
.beside { display: grid; grid-template-columns: 1fr 1fr; gap: 20px; font-size: 13px; overflow-wrap: anywhere; }
.beside ol { margin: 4px 0; padding-left: 28px; }
.reasoning { max-height: 8.7em; overflow: auto; color: var(--muted); white-space: pre-wrap; }

.badge { padding: 1px 8px; border-radius: 10px; font-size: 12px; font-weight: 600; text-align: center; }
.passed, .created { background: var(--good-soft); color: var(--good); }
.failed, .removed { background: var(--bad-soft); color: var(--bad); }
.error, .changed { background: var(--warn-soft); color: var(--warn); }

.episode { margin-bottom: 6px; scroll-margin-top: 12px; }
body:has(#hide-passed:checked) .episode[data-status="passed"] { display: none; }
.episode > summary {
  display: grid; grid-template-columns: 12px 68px minmax(0, 290px) 140px minmax(0, 1fr) auto 72px 84px;
  align-items: center; gap: 10px; padding: 9px 14px; cursor: pointer;
}
.blind > summary { grid-template-columns: 12px 1fr; }
.episode > summary::before {
  content: ""; width: 6px; height: 6px; border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg;
}
.episode[open] > summary::before { rotate: 45deg; }
.episode > summary > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.body { padding: 14px 18px; border-top: 1px solid var(--line); }
blockquote { margin: 4px 0 10px; padding: 10px 14px; border-radius: 6px; background: var(--page); white-space: pre-wrap; }
.checks, .diff { table-layout: fixed; font-size: 13px; }
.checks th:is(:nth-child(2), :nth-child(3)) { width: 70px; }
.diff thead th:first-child { width: 170px; }
.record { background: var(--page); font-weight: 500; }
del { background: var(--bad-soft); color: var(--bad); }
ins { background: var(--good-soft); color: var(--good); text-decoration: none; }
del + ins { margin-left: 6px; }
.value { white-space: pre-wrap; overflow-wrap: anywhere; }
.values { margin: 0; padding-left: 16px; }
.values:has(> :only-child) { padding: 0; list-style: none; }
.others { margin: 10px 0; }
.others summary { margin-bottom: 6px; color: var(--muted); cursor: pointer; }

.filmstrip { display: grid; grid-template-columns: repeat(auto-fill, minmax(350px, 1fr)); gap: 14px; }
.frame { min-width: 0; margin: 0; font-size: 12.5px; overflow-wrap: anywhere; }
.shot {
  position: relative; display: block; width: 100%; margin: 0; padding: 0; overflow: hidden;
  border: 1px solid #c9cfda; border-radius: 6px; background: var(--page); cursor: zoom-in;
}
.shot.text { height: 170px; padding: 6px; overflow: auto; font-size: 10px; cursor: auto; }
.shot img { display: block; width: 100%; height: auto; }
.shot svg { position: absolute; inset: 0; width: 100%; height: 100%; }
.shot svg > * { stroke: var(--mark); stroke-width: 2px; vector-effect: non-scaling-stroke; }
.target, .path { fill: none; }
.point { fill: var(--mark); fill-opacity: 0.2; }
.keys {
  position: absolute; bottom: 6%; left: 50%; max-width: 90%; padding: 2px 10px; overflow: hidden; translate: -50%;
  border-radius: 12px; background: #c81050; color: #fff; font: 600 1em system-ui, sans-serif;
  text-overflow: ellipsis; white-space: nowrap;
}
.index { padding: 0 6px; border-radius: 4px; background: var(--ink); color: #fff; font-weight: 600; }
.marks { display: flex; flex-wrap: wrap; gap: 4px 6px; }
.command { color: var(--good); }
#viewer { width: min(96vw, 135vh); padding: 14px; border: 0; border-radius: 10px; }
#viewer::backdrop { background: rgb(15 20 30 / 70%); }
#viewer .frame { font-size: 15px; }
#viewer .shot { cursor: zoom-out; }
`;
