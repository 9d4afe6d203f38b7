#include "core/model/listed_rule.h"

#include "core/base/compose.h"

namespace nimsum {

void StepBudget::refuse() const {
  throw GameError(
      compose("this position is past the limit of {} steps; raise it with --search-limit", limit_));
}

}  // namespace nimsum
