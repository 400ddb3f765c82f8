// Added to the end of each page by the server, which defines SEED. `core` is MiniWoB++'s own object.

/** Synchronous, so that the backend has the record by the time that the action behind it returns. */
function report(kind, body) {
  const request = new XMLHttpRequest();
  request.open("POST", `/report/${kind}`, false);
  request.setRequestHeader("content-type", "application/json");
  request.send(JSON.stringify(body));
}

// The page's own load handler was set first, so it has run by now.
window.addEventListener("load", () => {
  const { endEpisode } = core;
  core.endEpisode = (...result) => {
    endEpisode(...result);
    report("result", { rawReward: WOB_RAW_REWARD_GLOBAL });
  };

  Math.seedrandom(SEED);
  core.setDataMode("train");
  core.startEpisodeReal();
  // The timer's id stays where it is, since the page gives a reward only while it has one.
  clearTimeout(core.EP_TIMER);
  core.clearTimer();

  // Some pages give the parsed fields beside the sentence. Those are hints, and stay here.
  const utterance = core.getUtterance();
  report("problem", { utterance: utterance.utterance ?? utterance });
});
