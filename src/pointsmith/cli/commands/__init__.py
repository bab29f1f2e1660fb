"""A module for each command, with its `EXAMPLES`, `add_arguments` and `run`. It is loaded when used."""

SUMMARIES = {
    "check": "price and check workbooks, HERO Designer files and lists of stat lines",
    "power": "price one HERO power",
    "catalogue": "look up a HERO power, skill or modifier",
    "import": "write a HERO Designer character's powers as a workbook",
    "lift": "show what a HERO STR lifts, or the STR that a weight needs",
    "limb": "price one Shadowrun 3 cyberlimb",
    "humanity": "show what one Fuzion implant costs in Humanity",
    "install": "roll a workbook's implant once, and record the dice",
    "odds": "show the exact odds of a roll",
    "solve": "find the cheapest limb, the safest surgery or the biggest power",
    "compare": "set powers, limbs or implants side by side",
    "rules": "list the settings that house rules can change",
    "new": "write a commented starter workbook",
    "serve": "open the workbench in a browser",
    "export": "write a character sheet to print, post or open in a spreadsheet",
    "completion": "print a shell's completion script",
}
