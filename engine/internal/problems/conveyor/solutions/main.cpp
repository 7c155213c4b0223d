// 20055 Robots on a Conveyor Belt
#include <algorithm>
#include <deque>
#include <iostream>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::deque<int> belt(2 * n);
    for (int& durability : belt) std::cin >> durability;
    std::deque<bool> robots(n, false);

    int rounds = 0;
    while (std::count(belt.begin(), belt.end(), 0) < k) {
        rounds++;
        belt.push_front(belt.back());
        belt.pop_back();
        robots.push_front(false);
        robots.pop_back();
        robots[n - 1] = false;

        for (int i = n - 2; i >= 0; i--) {
            if (robots[i] && !robots[i + 1] && belt[i + 1] > 0) {
                robots[i] = false;
                robots[i + 1] = true;
                belt[i + 1]--;
            }
        }
        robots[n - 1] = false;

        if (belt[0] > 0) {
            robots[0] = true;
            belt[0]--;
        }
    }
    std::cout << rounds << '\n';
}
