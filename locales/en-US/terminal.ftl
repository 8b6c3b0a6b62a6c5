# What the terminal says. It is in English only.

## The sandbox's page

sandbox-welcome =
    The **real bot**, in a pretend chat. You play everyone.
    - Start a game with the button below.
    - Press a number under the board to move.
    - To reply, change **You are** at the top.
    - Press **/** to see every command.

## The console game

console-ask-column = Which column would { $player } like to go in (9 to quit)
console-ask-square = Which square would { $player } like to go in (9 to quit)
console-column-full = That column is full. Choose another.
console-square-taken = That square is taken. Choose another.
console-not-a-column = That is not a column. Type a number from 0 to { $last }.
console-not-a-square = That is not a square. Type a number from 0 to { $last }.
console-computer-moves = The computer ({ $player }) goes in { $index }.
console-win = { $player } wins! Congratulations!
console-computer-wins = { $player } wins! The computer got you this time.
console-draw = The board is full: it's a draw.
console-review = To see where it turned (columns count from 1 there): c4 review { $moves }
console-again = Would you like to play again? (y/n)
console-goodbye = Thanks for playing.

## What the first run offers as the application's description. Discord allows 400 characters.

application-description = Connect Four for your server: play friends or the computer, solve a daily puzzle, and hold tournaments. Start with /c4 help.
