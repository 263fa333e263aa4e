// The coordinates lab with two bugs in it. To find them: ./tictactoe check examples/coordinates_lab_faulty.cpp
#include <iostream>
#include <limits>

const int SIZE = 3;
const char BLANK = ' ';
const char NOBODY = 'n';

void InitializeBoard(char board[SIZE][SIZE]) {
    for (int x = 0; x < SIZE; x++) {
        for (int y = 0; y < SIZE; y++) {
            board[x][y] = BLANK;
        }
    }
}

void Display(const char board[SIZE][SIZE]) {
    std::cout << "Current game board:\n";
    for (int x = 0; x < SIZE; x++) {
        if (x > 0) {
            std::cout << "-----------\n";
        }
        std::cout << ' ' << board[x][0] << " | " << board[x][1] << " | " << board[x][2] << " \n";
    }
}

bool BoardIsFull(const char board[SIZE][SIZE]) {
    for (int x = 0; x < SIZE; x++) {
        for (int y = 0; y < SIZE; y++) {
            if (board[x][y] == BLANK) {
                return false;
            }
        }
    }
    return true;
}

// Places the mark, unless the square is off the board or taken.
bool Assign(char board[SIZE][SIZE], int x, int y, char mark) {
    if (x < 0 || x >= SIZE || y < 0 || y >= SIZE || board[x][y] != BLANK) {
        return false;
    }
    board[x][y] = mark;
    return true;
}

bool IsLine(char a, char b, char c) {
    return a != BLANK && a == b && b == c;
}

// Returns the mark that has three in a row, or NOBODY.
char CheckWon(const char board[SIZE][SIZE]) {
    for (int i = 0; i < SIZE; i++) {
        if (IsLine(board[i][0], board[i][1], board[i][2]) || IsLine(board[0][i], board[1][i], board[2][i])) {
            return board[i][i];
        }
    }
    if (IsLine(board[0][0], board[1][1], board[2][2])) {
        return board[1][1];
    }
    return NOBODY;
}

// Asks until the player makes a legal move. Returns false if the input ends first.
bool TakeTurn(char board[SIZE][SIZE], char player) {
    while (true) {
        std::cout << "Player " << player << " makes the next move.\n";
        std::cout << "Enter the x, y location, 0<=x<3, 0<=y<3: ";
        int x, y;
        if (std::cin >> x >> y) {
            if (Assign(board, x, y, player)) {
                return true;
            }
        } else if (std::cin.eof()) {
            return false;
        } else {
            std::cin.clear();
            std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        }
    }
}

int main() {
    char board[SIZE][SIZE];
    InitializeBoard(board);
    char player = 'X';

    std::cout << "Game Starts!\n";
    Display(board);
    while (CheckWon(board) == NOBODY && !BoardIsFull(board)) {
        if (!TakeTurn(board, player)) {
            return 1;
        }
        Display(board);
        player = player == 'X' ? 'O' : 'X';
    }

    if (BoardIsFull(board)) {
        std::cout << "This is a Draw game!\n";
    } else {
        std::cout << "Player " << CheckWon(board) << " wins!\n";
    }
    return 0;
}
