#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "support/shipped.hpp"

namespace jokerjack::test {

/// Permissions do not bind root, so while this lives root plays as nobody.
class OrdinaryUser {
public:
    static bool is_possible() { return OrdinaryUser().became_; }

    OrdinaryUser() {
        // Nobody may be unable to reach the resources later.
        static_cast<void>(shipped().content());
        static_cast<void>(shipped().catalogs());
        became_ = seteuid(user_ == 0 ? 65534 : user_) == 0;
    }
    ~OrdinaryUser() {
        EXPECT_EQ(seteuid(user_), 0);
#ifdef __linux__
        prctl(PR_SET_DUMPABLE, 1);  // Changing user clears this, and the leak checker needs it.
#endif
    }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;

private:
    uid_t user_ = geteuid();
    bool became_ = false;
};

}  // namespace jokerjack::test
