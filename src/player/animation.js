/* Turns the events of one move into poses, phase by phase. It knows no rule. */
/* exported MoveAnimation */

const STEP_TIME = 110;
const LONGEST_SLIDE_TIME = 400;
const EFFECT_TIME = 240;
const VANISHING = ['fell', 'caught', 'taken'];

function measureEvent(event) {
  const distance = Math.abs(event.to.x - event.from.x) + Math.abs(event.to.y - event.from.y);

  if (event.kind === 'moved')
    return Math.min(STEP_TIME * Math.sqrt(distance), LONGEST_SLIDE_TIME);
  if (event.kind === 'spun')
    return STEP_TIME;
  return [...VANISHING, 'jumped', 'signal'].includes(event.kind) ? EFFECT_TIME : 0;
}

/* Changes a thing as the event has by the time that `done`, from 0 to 1, says. */
function applyEvent(thing, event, done) {
  const {from, to} = event;

  if (event.kind === 'moved')
    Object.assign(thing, {x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done});
  else if (event.kind === 'jumped')
    Object.assign(thing, done < 0.5 ? from : to, {scale: Math.abs(1 - 2 * done)});
  else if (event.kind === 'turned')
    thing.facing = event.value;
  else if (event.kind === 'changed')
    thing.state = event.value;
  else if (event.kind === 'spun')
    thing.angle = (done - 1) * Math.PI / 2;
  else if (VANISHING.includes(event.kind))
    thing.scale = 1 - done;
}

class MoveAnimation {
  constructor(thingsBefore, events) {
    this.things = thingsBefore;
    this.phases = [];
    for (const event of events) {
      let phase = this.phases[this.phases.length - 1];

      if (phase === undefined || phase.number !== event.phase)
        this.phases.push(phase = {number: event.phase, events: [], time: 0});
      phase.events.push(event);
      phase.time = Math.max(phase.time, measureEvent(event));
    }
  }

  /* The things and signals so many milliseconds in; null once it is over. */
  pose(time) {
    const things = new Map(this.things.map(thing => [thing.id, {...thing}]));

    for (const phase of this.phases) {
      const done = time < phase.time ? time / phase.time : 1;

      for (const event of phase.events)
        if (things.has(event.thing))
          applyEvent(things.get(event.thing), event, done * (2 - done));

      if (done < 1) {
        const signals = phase.events.filter(event => event.kind === 'signal');

        return {things: [...things.values()], signals, glow: Math.sin(done * Math.PI)};
      }
      time -= phase.time;
    }
    return null;
  }
}
