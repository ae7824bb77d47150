modescope_add_layer(MOC
    SOURCES
        banner.cpp diagnosis_view.cpp figure_menu.cpp library_view.cpp overview_strip.cpp parameter_form.cpp
        rate_prompt.cpp recording_form.cpp recordings_panel.cpp result_area.cpp saving.cpp selection_bar.cpp
        settings_panel.cpp spec_fields.cpp start_page.cpp status_bar.cpp widgets.cpp
    PUBLIC modescope_render modescope_session)
