// The text of the tour, in English.

export default {
  otherLanguage: "中文",
  title: "A tour of the Game of Life",
  lead: "In 1970 the mathematician John Conway set out a game with no players: you place a few cells on a grid, and four small rules do the rest. Every board on this page is alive, and yours to start, stop and step.",

  rules: "The rules",
  "rules.1":
    "Each square of an endless grid is a cell, alive or empty. It has eight neighbours: four at its sides and four at its corners. Every cell counts its live neighbours, and then all of them change at the same moment. That is one generation.",
  "rules.2":
    "Guess what each board will do. Then press Step, the second of its three buttons, and see. The third takes it back to the start.",
  loneliness: "Loneliness",
  "loneliness.about":
    "A cell with fewer than two live neighbours dies. These have only each other.",
  survival: "Survival",
  "survival.about": "A cell with two or three lives on. Only the middle one here has enough.",
  crowding: "Crowding",
  "crowding.about": "A cell with more than three dies. The middle of this cross has four.",
  birth: "Birth",
  "birth.about": "An empty cell with exactly three comes to life. Can you find the one?",

  stillLifes: "Still lifes",
  "stillLifes.1":
    "If every live cell has two or three live neighbours, and no empty cell has exactly three, nothing dies and nothing is born. Start one of these: the generations go by, and the picture stays.",
  "block.about": "Each of the four cells touches the other three. No still life is more common.",
  "boat.about": "The only still life with five cells.",
  "beehive.about": "Six cells in a ring, each touching two others.",
  rowOfFour: "A row of four",
  "rowOfFour.about": "This one is not still, yet. Step twice. Do you know what it has become?",

  oscillators: "Oscillators",
  "oscillators.1":
    "Some patterns keep changing, but come back to where they began, and so go round for ever. The number of generations in one round is the period.",
  "blinker.about":
    "Period 2. It seems to spin, but nothing moves: the ends die, and two new cells are born beside the middle.",
  "pulsar.about": "Period 3. For all its size, it often turns up by itself among random cells.",
  "pentadecathlon.about": "Period 15. A plain row of ten cells grows into it.",

  glider: "The glider",
  "glider.1":
    "In 1970 Richard Guy was helping Conway to follow a pattern, generation by generation, when he noticed five cells walking away from the rest.",
  "glider.2":
    "No rule mentions movement. Cells die behind and are born ahead, and the shape travels as a wave does. A pattern that comes back in another place is called a spaceship.",
  "glider.about":
    "Step four times. It has the same shape again, one cell to the right and one cell down.",
  "lwss.about":
    "This one flies along the rows, two cells in four generations. No spaceship in Life is faster.",

  gun: "The gun",
  "gun.1":
    "Can a pattern grow without limit? Conway guessed not, and offered fifty dollars to whoever could settle it. In November 1970 Bill Gosper and his friends at MIT won the prize with this: an oscillator that lets a glider go in every round.",
  "gun.2":
    "A stream of gliders can carry a signal, and streams that collide can do logic. From such parts, people have built working computers inside the game.",
  "gun.about":
    "It starts with 36 cells. Every 30 generations it is back as it was, and there is one more glider in the world.",

  methuselahs: "Methuselahs",
  "methuselahs.1":
    "Most small patterns settle down quickly. A few take astonishingly long, and are named after the oldest man in the Bible. Nothing in their looks gives them away, so start these and watch.",
  "diehard.about": "Seven cells struggle for 130 generations, and leave nothing at all.",
  "rPentomino.about":
    "The pattern that Guy was following. Five cells take 1,103 generations to settle, as 116 cells. Six gliders fly away.",
  "acorn.about": "Seven cells grow for 5,206 generations, and end as 633.",

  yourTurn: "Your turn",
  "yourTurn.1":
    "Draw your initial, or a scribble, and press Start. Then look at what is left: you know some of those shapes by name now.",
  openPlayground: "Open the playground",
};
