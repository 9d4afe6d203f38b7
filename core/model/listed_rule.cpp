#include "core/model/listed_rule.h"

#include "core/base/format.h"

namespace nimsum {

void StepBudget::refuse() const {
  throw GameError(str::format(
      "this position is past the limit of {} steps; raise it with --search-limit", limit_));
}

}  // namespace nimsum
