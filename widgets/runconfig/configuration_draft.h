#pragma once

#include "edit/project_tree.h"
#include "run/run_configuration.h"
#include "run/tool_settings.h"

namespace oplab {

/// A run configuration as it stands in the dialog, where it may be half typed.
struct ConfigurationDraft
{
    struct Problem
    {
        /// The key that the field has in the stored file.
        QString field;
        QString message;
        /// Stored like this, the file would not load. Any other problem only stops a run on this machine, now.
        bool blocksSaving = false;
    };

    explicit ConfigurationDraft(const RunConfiguration &start)
        : values(start), variablesText(oplab::variablesText(start.variables))
    {}

    /// All but its variables.
    RunConfiguration values;
    QString variablesText;

    /// In the form that loading it would give. Throws Error if a problem blocks saving.
    RunConfiguration toConfiguration() const;
    /// `all` includes this one.
    std::vector<Problem> problems(const std::vector<ConfigurationDraft> &all, const ProjectTree &tree,
                                  const ToolSettings &tools) const;
};

} // namespace oplab
