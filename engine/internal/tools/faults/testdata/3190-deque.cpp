#include <iostream>
#include <deque>
#include <queue>
using namespace std;
#define X first
#define Y second

int board[102][102]; // 0 빈칸, 1 사과, 2 뱀
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};
int n, k, l;
deque<pair<int, int>> snake;
queue<pair<int, char>> turns;

int main() {
    cin >> n >> k;
    while (k--) {
        int a, b;
        cin >> a >> b;
        board[a][b] = 1;
    }
    cin >> l;
    while (l--) {
        int t; char c;
        cin >> t >> c;
        turns.push({t, c});
    }
    snake.push_front({1, 1});
    board[1][1] = 2;
    int dir = 0, sec = 0;
    while (true) {
        sec++;
        int nx = snake.front().X + dx[dir];
        int ny = snake.front().Y + dy[dir];
        if (nx < 1 || nx > n || ny < 1 || ny > n) break;
        if (board[nx][ny] == 2) break;
        if (board[nx][ny] != 1) {
            board[snake.back().X][snake.back().Y] = 0;
            snake.pop_back();
        }
        board[nx][ny] = 2;
        snake.push_front({nx, ny});
        if (!turns.empty() && turns.front().X == sec) {
            if (turns.front().Y == 'D') dir = (dir + 1) % 4;
            else dir = (dir + 3) % 4;
            turns.pop();
        }
    }
    cout << sec;
}
