"""The dashboard's navigation. `health-agent` runs it."""

import streamlit as st

from health_agent.dashboard.frame import ICON, PAGES, show_frame, view

st.set_page_config(page_title="Health Agent", page_icon=ICON, layout="wide")
pages = [st.Page(view(name), title=name.title(), icon=f":material/{icon}:") for name, icon in PAGES.items()]
page = st.navigation(pages, position="top")
show_frame(page.title)
page.run()
