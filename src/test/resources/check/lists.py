"""A right game that prints its rows as lists, so that a mark is wider than a free square."""
board = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]


def won():
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    return any(len(set(line)) == 1 for line in board + list(zip(*board)) + diagonals)


names = [input("Nombre del jugador %d: " % number) for number in (1, 2)]
for turn in range(9):
    while True:
        row, column = divmod(int(input("Turno de %s: " % names[turn % 2])) - 1, 3)
        if 0 <= row < 3 and isinstance(board[row][column], int):
            break
    board[row][column] = "XO"[turn % 2]
    print(*board, sep="\n")
    if won():
        print("¡Gana %s!" % names[turn % 2])
        break
else:
    print("Empate")
