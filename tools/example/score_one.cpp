#include <iostream>

#include "referee/judge.h"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: score_one PHOTO\n";
    return 2;
  }
  const sleuth::Judgement judgement = sleuth::Judge().scoreFile(argv[1]);
  std::cout << judgement.text() << '\n';
  return judgement.scored() ? 0 : 1;
}
