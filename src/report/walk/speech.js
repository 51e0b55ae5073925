// Reads the narration aloud.

const MS_PER_CHARACTER = 45;
/** Above this speed, speech could not keep up, nor could a reader who meets an idea for the first time. */
const MAX_READING_SPEED = 2;

function offerSpeech() {
  byId("speak").disabled = !("speechSynthesis" in window);
  byId("speak").checked = false;
  byId("speak").onchange = () => (speechSynthesis.cancel(), seek(player.position));
}

/** @param {number} speed @param {() => void} done @param {() => void} failed */
function speak(speed, done, failed) {
  hush();
  if (!byId("speak").checked || speed > MAX_READING_SPEED) return false;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spoken(byId("narration").textContent)), {
    lang: "en", rate: speed, onend: done, onerror: failed,
    // A voice that is not local would send the text over the network.
    voice: speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null,
  }));
  return true;
}

function hush() {
  if (byId("speak").checked) speechSynthesis.cancel();
}

/** @param {string} text */
function spoken(text) {
  const words = [[/O\(([^)]*)\)/g, "order $1"], [/n!/g, "n factorial"], [/−/g, " minus "], [/·/g, " times "], [/×/g, " by "], [/²/g, " squared"], [/→/g, " to "], [/[[\]_`]/g, " "]];
  return words.reduce((said, [sign, word]) => said.replace(sign, word), text);
}
