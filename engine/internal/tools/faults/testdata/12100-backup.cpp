#include <iostream>
#include <cstring>
using namespace std;

int n, ans;
int arr[20][20];

// dir 방향 벽에서 k번째 칸
int& at(int dir, int line, int k) {
    if (dir == 0) return arr[line][k];
    if (dir == 1) return arr[line][n - 1 - k];
    if (dir == 2) return arr[k][line];
    return arr[n - 1 - k][line];
}

void tilt(int dir) {
    for (int line = 0; line < n; line++) {
        int tmp[21] = {0};
        int idx = 0;
        for (int k = 0; k < n; k++) {
            int v = at(dir, line, k);
            if (v == 0) continue;
            if (tmp[idx] == 0) tmp[idx] = v;
            else if (tmp[idx] == v) tmp[idx++] *= 2;
            else tmp[++idx] = v;
        }
        for (int k = 0; k < n; k++) at(dir, line, k) = tmp[k];
    }
}

void solve(int cnt) {
    if (cnt == 5) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (arr[i][j] > ans) ans = arr[i][j];
        return;
    }
    int backup[20][20];
    memcpy(backup, arr, sizeof(arr));
    for (int dir = 0; dir < 4; dir++) {
        tilt(dir);
        solve(cnt + 1);
        memcpy(arr, backup, sizeof(arr));
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> arr[i][j];
    solve(0);
    cout << ans;
}
