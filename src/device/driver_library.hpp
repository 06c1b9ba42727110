// A GPU runtime, opened when it is first needed, so that one binary serves machines with and without it.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace secant::device {

/// Stays loaded for the life of the process: drivers do not survive being unloaded.
class DriverLibrary {
public:
    explicit DriverLibrary(const char* file);
    /// The first that can be loaded. If none can, the message begins with `need`.
    static DriverLibrary first_of(const std::vector<std::string>& files, const std::string& need);

    template <class Function>
    Function* function(const char* name) const {
        return reinterpret_cast<Function*>(symbol(name));
    }

    /// The file that was loaded, with links resolved, which names a release more exactly than its API does.
    std::string identity() const;

    /// A driver that was started before fork() would crash or hang in the child, where its threads are gone.
    void require_same_process() const;

private:
    void* symbol(const char* name) const;

    std::string file_;
    void* handle_;
    pid_t process_;
};

}  // namespace secant::device
