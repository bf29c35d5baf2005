package cairn.statement;

import cairn.api.Limits;
import java.util.OptionalLong;

/** The time and memory limits of a solution on one test. */
public record ResourceLimits(long timeMillis, long memoryMib) {
    /** Limits that the user gives to override those of a profile. */
    public record Overrides(OptionalLong timeMillis, OptionalLong memoryMib) {
        public ResourceLimits appliedTo(Limits profile) {
            return new ResourceLimits(timeMillis.orElse(profile.timeMillis()), memoryMib.orElse(profile.memoryMib()));
        }
    }
}
