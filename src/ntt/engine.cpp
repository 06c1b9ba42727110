#include "ntt/engine.hpp"

#include "curves/catalog.hpp"
#include "msm/points.hpp"
#include "ntt/domain.hpp"
#include "ntt/known_answers.hpp"
#include "ntt/plan.hpp"
#include "ntt/points.hpp"

namespace secant::modules {
extern const curves::Family ntt_scalars, ntt_points;
}

namespace secant::ntt {
namespace {

using poly::Operand;
using poly::Workspace;

constexpr size_t most_plans = 64;
/// Of a batch: long enough to fill a GPU, and short enough to cancel soon.
constexpr size_t piece_bytes = 256 << 20;

size_t element_bytes(const Request& request) { return request.curve->description.scalar.storage_bits / 8; }

void transform_piece(Workspace& space, const Plan& plan, Orders orders, size_t count, const Operand& in,
                     const Operand& out) {
    const device::Pointer source = space.input(in);
    const bool copied = !Workspace::is_usable(in);
    const bool in_place = Workspace::is_usable(out) ? !copied && out.overlaps(in) : copied;
    device::Pointer target = in_place ? source : space.output(out);
    const device::Pointer between = in_place && plan.moves(orders) ? space.room(in.bytes) : target;
    plan.launch(space, orders, count, source, between, target);
    space.deliver(out, target);
}

void require_valid_points(const msm::Kit& kit, const msm::Operand& points) {
    std::vector<secant_verdict> verdicts(points.count);
    msm::Progress unreported({}, 0);
    msm::validate(kit, points, verdicts.data(), unreported);
    for (size_t i = 0; i < verdicts.size(); ++i)
        if (verdicts[i].code != SECANT_VALID)
            throw device::Failure(SECANT_BAD_ARGUMENT,
                                  "point " + std::to_string(i) +
                                      (verdicts[i].code == SECANT_INVALID ? " is not in the subgroup of order r"
                                                                          : " is not on the curve"));
}

}  // namespace

Engine::Engine(curves::Modules& modules, poly::Workspaces& workspaces)
    : workspaces_(workspaces),
      scalars_(modules, workspaces, modules::ntt_scalars, scalars_give_known_answers),
      points_(modules, workspaces, modules::ntt_points, points_give_known_answers) {
    workspaces.on_release([this] {
        const std::lock_guard lock(mutex_);
        plans_.clear();
    });
}

std::shared_ptr<const Plan> Engine::plan(Workspace& space, const device::Module& module, const Request& request) {
    const std::lock_guard lock(mutex_);
    const auto found =
        std::ranges::find(plans_, request, [](const auto& entry) -> const Request& { return entry.first; });
    if (found != plans_.end()) {
        plans_.splice(plans_.begin(), plans_, found);
        return found->second;
    }
    auto made = std::make_shared<const Plan>(space, module, Domain(request),
                                             Limits::of(space.device(), element_bytes(request)));
    plans_.emplace_front(request, made);
    size_t bytes = 0, kept = 0;
    plans_.remove_if([&](const auto& entry) {
        bytes += entry.second->table_bytes();
        ++kept;
        return kept > 1 && (kept > most_plans || bytes > space.device().memory().cap() / 16);
    });
    return made;
}

void Engine::transform(const Request& request, Orders orders, const Operand& in, const Operand& out,
                       const secant_monitor& monitor) {
    const device::Module& module = scalars_.get(*request.curve);
    const size_t each = request.size * element_bytes(request), count = in.bytes / each;
    std::shared_ptr<const Plan> used;  // outlives the stream's work, even if that fails
    msm::Progress progress(monitor, count);
    size_t done = 0, now = 0;
    do {
        workspaces_.run([&](Workspace& space) {
            used = plan(space, module, request);
            const size_t fitting = std::max<size_t>(std::min(piece_bytes, space.available() / 16) / each, 1);
            now = std::min(fitting, count - done);
            if (now != 0)
                transform_piece(space, *used, orders, now, in.part(done * each, now * each),
                                out.part(done * each, now * each));
        });
        done += now;
        progress.advance(now);
    } while (done < count);
}

void Engine::transform_points_var(const msm::Kit& kit, const Request& request, Orders orders, const msm::Operand& in,
                                  const msm::Operand& out, const secant_monitor& monitor) {
    const Domain domain(request);
    device::require_argument(in.count <= INT32_MAX, "a call transforms fewer than 2^31 points");
    const device::Module& module = points_.get(*request.curve);
    msm::Progress progress(monitor, domain.log_size + 2), unreported({}, 0);
    if (in.count == 0) return;
    const size_t coordinate = kit.shape.coordinate_bytes;
    workspaces_.run([&](Workspace& space) {
        const PointTransform transform(space, module, domain, coordinate, in.count);
        require_valid_points(kit, in);
        msm::import_all(kit, in,
                        {.device = transform.points(),
                         .count = in.count,
                         .size = 2 * coordinate,
                         .stride = 2 * coordinate,
                         .stored = true},
                        unreported);
        transform.run(orders, [&] { progress.advance(1); });
        msm::to_affine(kit,
                       {.device = transform.points(),
                        .count = in.count,
                        .size = 3 * coordinate,
                        .stride = 3 * coordinate,
                        .montgomery = true},
                       out, unreported);
    });
}

}  // namespace secant::ntt
